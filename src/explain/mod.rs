//! Steps and techniques in words and pictures.

pub mod explanation;
pub mod lessons;
mod pattern;
pub mod phrases;
mod proof;

use crate::logic::{Evidence, Position, Step};
use explanation::Explanation;

/// The step's reasoning as one plain text. `position` is where it starts.
pub fn text(step: &Step, position: &Position) -> String {
    match &step.evidence {
        Evidence::Pattern(found) => pattern::reasoning(found, step, position).text,
        Evidence::Proof(found) => proof::text(found, position),
    }
}

/// The step's words and pictures. `position` is where it starts.
pub fn explain(step: &Step, position: &Position) -> Explanation {
    let (pointer, reasoning) = match &step.evidence {
        Evidence::Pattern(found) => {
            (pattern::pointer(found, step, position), pattern::reasoning(found, step, position))
        }
        Evidence::Proof(found) => (proof::pointer(found), proof::reasoning(found, position)),
    };
    Explanation {
        technique: step.technique,
        title: step.technique.name().to_owned(),
        rating: step.rating,
        pointer,
        reasoning,
        placements: step.placements.clone(),
        eliminations: step.eliminations.clone(),
    }
}
