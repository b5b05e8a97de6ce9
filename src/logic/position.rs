use super::Step;
use crate::grid::{Candidate, Candidates, CellSet, Grid};

/// Whether the puzzle is known to have one solution, which the uniqueness techniques rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniqueness {
    Proven,
    Unknown,
}

/// A puzzle part of the way through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The givens and every digit placed since.
    pub grid: Grid,
    pub givens: CellSet,
    pub candidates: Candidates,
    pub uniqueness: Uniqueness,
}

impl Position {
    pub fn new(givens: &Grid, uniqueness: Uniqueness) -> Self {
        Self { grid: *givens, givens: givens.filled(), candidates: Candidates::of(givens), uniqueness }
    }

    pub fn place(&mut self, placement: Candidate) {
        self.grid[placement.cell] = Some(placement.digit);
        self.candidates.place(placement);
    }

    pub fn apply(&mut self, step: &Step) {
        for &candidate in &step.eliminations {
            self.candidates.remove(candidate);
        }
        for &candidate in &step.placements {
            self.place(candidate);
        }
    }
}
