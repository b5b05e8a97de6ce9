//! How hard a puzzle is.

mod scale;

pub use scale::{Level, Rating};

use super::Technique;
use crate::grid::Grid;

/// The hardest step on the rating ladder's path through a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub rating: Rating,
    /// `None` for a grid that is already full.
    pub hardest: Option<Technique>,
}

/// Rates a puzzle that has one solution. `None` as soon as it proves to be harder than `ceiling`.
pub fn grade_up_to(_givens: &Grid, _ceiling: Rating) -> Option<Grade> {
    None
}

/// Rates a puzzle that has one solution.
pub fn grade(givens: &Grid) -> Option<Grade> {
    grade_up_to(givens, Rating::from_tenths(u8::MAX))
}

/// Grows with the time that people take over a puzzle.
pub fn effort(_givens: &Grid, grade: Grade) -> f64 {
    f64::from(grade.rating.tenths())
}
