//! The path through a puzzle: at each point, the simplest step in the whole repertoire.

use super::{Position, Step, Technique};

/// The first step of the first technique that has one.
pub fn simplest_step(position: &Position) -> Option<Step> {
    step_up_to(Technique::NestedForcingChain, position)
}

/// The simplest step, unless it is harder than the technique. No search is spent on harder ones.
pub fn step_up_to(hardest: Technique, position: &Position) -> Option<Step> {
    Technique::ALL[..=hardest as usize].iter().find_map(|technique| technique.first(position))
}

/// Takes steps, one at a time, until the grid is full or logic finds no more.
pub struct Path {
    position: Position,
}

impl Path {
    pub fn new(position: Position) -> Self {
        Self { position }
    }

    /// Where the next step starts.
    pub fn position(&self) -> &Position {
        &self.position
    }
}

impl Iterator for Path {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = simplest_step(&self.position)?;
        self.position.apply(&step);
        Some(step)
    }
}
