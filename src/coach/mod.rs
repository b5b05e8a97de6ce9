//! Hints, lessons and practice.

mod checking;
mod hints;
mod judging;
mod learning;
mod rare_positions;
mod replies;
mod soundness;
#[cfg(test)]
mod tests;

pub use checking::wrong_entries;
pub use hints::hint;
pub use judging::judge;
pub use learning::{catalog, lesson, practice, techniques_needed};
pub use replies::*;
pub use soundness::is_sound;

use crate::explain as words;
use crate::grid::Cell;
use crate::logic::{Family, Position, Step};

fn example(step: &Step, position: &Position) -> Example {
    let scene = Scene {
        givens: position.grid.keeping(position.givens),
        grid: position.grid,
        candidates: Cell::all().map(|cell| position.candidates.at(cell)).collect(),
    };
    let unmarked = Position::new(&position.grid, position.uniqueness);
    let is_plain = step.technique.family() == Family::Singles && step.technique.all(&unmarked).contains(step);
    Example { scene, explanation: words::explain(step, position), needs_candidates: !is_plain }
}
