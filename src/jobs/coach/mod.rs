//! Hints, lessons and practice.

mod replies;
mod soundness;
mod stock;

pub use replies::*;
pub use soundness::is_sound;

use crate::game::Board;
use crate::grid::{Candidate, Grid};
use crate::logic::Technique;

/// The next thing to tell the player. `known` lists the eliminations of hints that they have applied.
pub fn hint(_board: &Board, _known: &[Candidate]) -> Hint {
    Hint::Stuck(String::new())
}

/// Every technique, by family and difficulty.
pub fn catalog() -> Vec<Chapter> {
    Vec::new()
}

pub fn lesson(_technique: Technique, _seed: u64) -> Option<Lesson> {
    None
}

pub fn practice(_technique: Technique, _seed: u64) -> Option<Practice> {
    None
}

/// Marks an answer to a practice position. Any instance of the technique counts.
pub fn judge(
    _technique: Technique,
    _scene: &Scene,
    _placements: &[Candidate],
    _eliminations: &[Candidate],
) -> Judgment {
    Judgment { outcome: Outcome::Wrong, text: String::new(), explanation: None }
}

/// The techniques on the path through a puzzle, from the simplest.
pub fn techniques_needed(_givens: &Grid) -> Vec<Technique> {
    Vec::new()
}
