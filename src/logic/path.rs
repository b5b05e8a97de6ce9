//! The path through a puzzle: at each point, the simplest step in the whole repertoire.

use super::technique::Family;
use super::{Position, Step, Technique};

/// The first step of the first technique that has one. Forcing chains vary so much in length that there, a
/// later technique wins if its step is rated lower.
pub fn simplest_step(position: &Position) -> Option<Step> {
    let mut techniques = Technique::ALL.iter();
    let mut simplest = techniques.find_map(|technique| technique.first(position))?;
    if simplest.technique.family() == Family::Forcing {
        for rival in techniques {
            if rival.rating() < simplest.rating
                && let Some(step) = rival.first(position).filter(|step| step.rating < simplest.rating)
            {
                simplest = step;
            }
        }
    }
    Some(simplest)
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
