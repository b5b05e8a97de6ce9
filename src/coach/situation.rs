//! A position in the form that crosses to the page.

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Cell, DigitSet, Grid};
use crate::logic::{Position, Uniqueness};

/// A position, as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    pub givens: Grid,
    /// The givens and the digits placed since.
    pub grid: Grid,
    /// The candidates of all 81 cells, in reading order.
    pub candidates: Vec<DigitSet>,
}

impl Situation {
    pub fn candidates_at(&self, cell: Cell) -> DigitSet {
        self.candidates.get(cell.index()).copied().unwrap_or_default()
    }

    /// The position for logic, in a puzzle that is known to have one solution.
    pub(super) fn to_position(&self) -> Position {
        let mut position =
            Position { givens: self.givens.filled(), ..Position::new(&self.grid, Uniqueness::Proven) };
        for cell in Cell::all() {
            for digit in position.candidates.at(cell) - self.candidates_at(cell) {
                position.candidates.remove(Candidate::new(cell, digit));
            }
        }
        position
    }
}

impl From<&Position> for Situation {
    fn from(position: &Position) -> Self {
        Self {
            givens: position.grid.keeping(position.givens),
            grid: position.grid,
            candidates: Cell::all().map(|cell| position.candidates.at(cell)).collect(),
        }
    }
}
