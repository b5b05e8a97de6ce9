//! How hard a puzzle is.

mod arrangements;
mod effort;
mod ladder;
mod scale;
mod sweep;
#[cfg(test)]
mod tests;

pub use effort::effort;
pub use scale::{Level, Rating};

use super::{Position, Technique, Uniqueness};
use crate::grid::Grid;

/// The hardest step on the rating ladder's path through a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub rating: Rating,
    /// `None` for a grid that is already full.
    pub hardest: Option<Technique>,
}

/// Rates a puzzle that has one solution.
pub fn grade(givens: &Grid) -> Option<Difficulty> {
    grade_up_to(givens, Rating::MAX)
}

/// Rates a puzzle that has one solution. `None` as soon as it proves to be harder than `ceiling`.
pub fn grade_up_to(givens: &Grid, ceiling: Rating) -> Option<Difficulty> {
    let mut position = Position::new(givens, Uniqueness::Proven);
    let mut grade = Difficulty { rating: Rating::from_tenths(0), hardest: None };
    while !position.candidates.open_cells().is_empty() {
        let steps = ladder::next_steps(&position, grade.rating, ceiling);
        if steps.is_empty() {
            return None;
        }
        for step in steps {
            if step.rating > grade.rating {
                grade = Difficulty { rating: step.rating, hardest: Some(step.technique) };
            }
            position.apply(&step);
        }
        if grade.rating > ceiling {
            return None;
        }
        sweep::fill_singles(&mut position, grade.rating);
    }
    position.grid.is_full().then_some(grade)
}
