//! A few questions that find how many chapters a player knows.
//!
//! Each answer halves the chapters in doubt. The furthest chapter that passed is then asked about again, so that
//! one lucky guess skips nothing.

use super::syllabus::{CHAPTERS, CourseChapter};
use crate::logic::Technique;

pub const MOST_QUESTIONS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// For each chapter, how many of its questions were answered right.
    right: [usize; CHAPTERS.len()],
    /// The earliest chapter with a wrong answer. Neither it nor any later one is known.
    limit: usize,
    answered: usize,
}

impl Default for Placement {
    fn default() -> Self {
        Self { right: [0; CHAPTERS.len()], limit: CHAPTERS.len(), answered: 0 }
    }
}

impl Placement {
    /// The technique to ask about. `None` once the placement is over.
    pub fn question(self) -> Option<Technique> {
        let chapter = self.chapter_in_question()?;
        CHAPTERS[chapter].probes.get(self.right[chapter]).copied()
    }

    pub const fn answered(self) -> usize {
        self.answered
    }

    pub fn answer(&mut self, is_right: bool) {
        let Some(chapter) = self.chapter_in_question() else { return };
        self.answered += 1;
        if is_right {
            self.right[chapter] += 1;
        } else {
            self.limit = chapter;
        }
    }

    /// Every chapter up to the furthest one that passed.
    pub fn known(self) -> &'static [CourseChapter] {
        &CHAPTERS[..self.right[..self.limit].iter().rposition(|&right| right > 0).map_or(0, |last| last + 1)]
    }

    fn chapter_in_question(self) -> Option<usize> {
        let known = self.known().len();
        let last_known = known.checked_sub(1).filter(|&last| self.right[last] < CHAPTERS[last].probes.len());
        match MOST_QUESTIONS - self.answered {
            0 => None,
            left if known < self.limit && (left > 1 || last_known.is_none()) => {
                Some((known + self.limit - 1) / 2)
            }
            _ => last_known,
        }
    }
}
