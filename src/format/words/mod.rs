//! Steps and techniques in words and pictures.

mod proof;

use super::explanation::{Explanation, Passage};
use crate::logic::{Position, Step};

/// The step's reasoning as one plain text. `position` is where it starts.
pub fn text(step: &Step, position: &Position) -> String {
    explain(step, position).reasoning.text
}

/// The step's words and pictures. `position` is where it starts.
pub fn explain(step: &Step, _position: &Position) -> Explanation {
    Explanation {
        technique: step.technique,
        title: step.technique.to_string(),
        rating: step.rating,
        pointer: Passage::default(),
        reasoning: Passage::default(),
        placements: step.placements.clone(),
        eliminations: step.eliminations.clone(),
    }
}
