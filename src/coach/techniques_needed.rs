//! What a puzzle asks of its player.

use crate::grid::Grid;
use crate::logic::path::Path;
use crate::logic::{Position, Technique, Uniqueness};
use crate::solve::{Verdict, solve};

/// The techniques on the path through a puzzle, from the simplest.
pub fn techniques_needed(givens: &Grid) -> Vec<Technique> {
    let uniqueness = match solve(givens) {
        Verdict::Unique(_) => Uniqueness::Proven,
        Verdict::Multiple(..) => Uniqueness::Unknown,
        Verdict::Invalid | Verdict::Unsolvable => return Vec::new(),
    };
    let used: Vec<_> = Path::new(Position::new(givens, uniqueness)).map(|step| step.technique).collect();
    Technique::ALL.iter().copied().filter(|technique| used.contains(technique)).collect()
}
