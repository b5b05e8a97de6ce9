//! Reading a passage a sentence at a time.

use crate::explain::Passage;
use crate::text::Message;

/// A passage and all its parts in a row, depth first, and a place among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PassageWalk {
    /// Never empty.
    frames: Vec<Passage>,
    place: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkStep {
    Previous,
    Next,
}

impl Default for PassageWalk {
    fn default() -> Self {
        Self::new(Passage::default())
    }
}

impl PassageWalk {
    pub fn new(root: Passage) -> Self {
        let mut frames = Vec::new();
        flatten(root, &mut frames);
        Self { frames, place: 0 }
    }

    pub fn has_same_frames(&self, other: &Self) -> bool {
        self.frames == other.frames
    }

    pub fn frames(&self) -> &[Passage] {
        &self.frames
    }

    /// From 0.
    pub fn place(&self) -> usize {
        self.place
    }

    pub fn current(&self) -> &Passage {
        &self.frames[self.place]
    }

    pub fn can_take(&self, step: WalkStep) -> bool {
        match step {
            WalkStep::Previous => self.place > 0,
            WalkStep::Next => self.place + 1 < self.frames.len(),
        }
    }

    pub fn take(&mut self, step: WalkStep) {
        self.go_to(match step {
            WalkStep::Previous => self.place.saturating_sub(1),
            WalkStep::Next => self.place + 1,
        });
    }

    pub fn go_to(&mut self, place: usize) {
        self.place = place.min(self.frames.len() - 1);
    }
}

/// A passage that says nothing only holds its parts together.
fn flatten(mut passage: Passage, frames: &mut Vec<Passage>) {
    let parts = std::mem::take(&mut passage.parts);
    if parts.is_empty() || passage.text != Message::default() {
        frames.push(passage);
    }
    for part in parts {
        flatten(part, frames);
    }
}
