//! A few questions that find how many chapters a player knows.
//!
//! Each answer halves the chapters in doubt. A right answer speaks for its chapter and for all before it, and it
//! takes two to skip a chapter, so that one lucky guess skips nothing.

use std::fmt;

use super::syllabus::{CHAPTERS, CourseChapter};
use crate::logic::Technique;

pub const MOST_QUESTIONS: usize = 6;
/// How many right answers must speak for a chapter.
const PROOF: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    /// The place of each question's chapter, and whether it was answered right.
    answers: Vec<(usize, bool)>,
}

impl Placement {
    /// Goes on from what `to_string` gave.
    pub fn resume(note: &str) -> Self {
        let mut placement = Self::default();
        note.chars()
            .take_while(|sign| matches!(sign, '+' | '-'))
            .for_each(|sign| placement.answer(sign == '+'));
        placement
    }

    /// The technique to ask about. `None` once the placement is over.
    pub fn question(&self) -> Option<Technique> {
        let chapter = self.chapter_in_question()?;
        CHAPTERS[chapter].probes.get(self.passes().filter(|&passed| passed == chapter).count()).copied()
    }

    pub const fn answered(&self) -> usize {
        self.answers.len()
    }

    pub fn score(&self) -> usize {
        self.passes().count()
    }

    pub fn answer(&mut self, is_right: bool) {
        self.answers.extend(self.chapter_in_question().map(|chapter| (chapter, is_right)));
    }

    /// The chapters before the first gap that enough right answers speak for.
    pub fn known(&self) -> &'static [CourseChapter] {
        let is_proven = |&chapter: &usize| self.passes().filter(|&passed| passed >= chapter).count() >= PROOF;
        &CHAPTERS[..(0..self.limit()).take_while(is_proven).count()]
    }

    /// The earliest chapter with a question that was not answered right.
    pub fn first_gap(&self) -> Option<&'static CourseChapter> {
        CHAPTERS.get(self.limit())
    }

    fn limit(&self) -> usize {
        let gaps = self.answers.iter().filter(|(_, is_right)| !is_right);
        gaps.map(|&(chapter, _)| chapter).min().unwrap_or(CHAPTERS.len())
    }

    /// The chapter of each right answer.
    fn passes(&self) -> impl Iterator<Item = usize> {
        self.answers.iter().filter(|(_, is_right)| *is_right).map(|&(chapter, _)| chapter)
    }

    fn chapter_in_question(&self) -> Option<usize> {
        let (known, limit) = (self.known().len(), self.limit());
        let unproven = self.passes().filter(|passed| (known..limit).contains(passed)).max();
        let open = unproven.map_or(known, |chapter| chapter + 1);
        match MOST_QUESTIONS - self.answered() {
            0 => None,
            left if open < limit && (left > 1 || unproven.is_none()) => Some((open + limit - 1) / 2),
            _ => unproven,
        }
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.answers.iter().try_for_each(|&(_, is_right)| f.write_str(if is_right { "+" } else { "-" }))
    }
}
