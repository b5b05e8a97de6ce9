use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, Digit, DigitSet, Grid, Markup};

/// How deep checkpoints can nest.
pub const MOST_CHECKPOINTS: usize = 9;

/// What the player has put in one cell. A digit covers the marks, and they return when it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkedCell {
    pub entry: Option<Digit>,
    pub pencil: DigitSet,
    pub center: DigitSet,
    /// The nine colors go by the digits that apply them.
    pub colors: DigitSet,
}

/// Classic givens with a player's work on them, as the readers, the writers and the coach take it.
/// A given's cell holds nothing but colors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedGrid {
    pub givens: Grid,
    cells: [MarkedCell; 81],
    pub markup: Vec<Markup<Candidate>>,
    /// The positions that the player can return to, from the first. They have none of their own.
    pub checkpoints: Vec<MarkedGrid>,
}

impl MarkedGrid {
    pub fn new(givens: Grid) -> Self {
        Self { givens, cells: [MarkedCell::default(); 81], markup: Vec::new(), checkpoints: Vec::new() }
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.givens[cell].or(self[cell].entry)
    }

    /// The givens and the entries together.
    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.digit(cell))
    }

    /// The cell's pencil and center marks together.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self[cell].pencil | self[cell].center
    }
}

impl Index<Cell> for MarkedGrid {
    type Output = MarkedCell;

    fn index(&self, cell: Cell) -> &MarkedCell {
        &self.cells[cell.index()]
    }
}

impl IndexMut<Cell> for MarkedGrid {
    fn index_mut(&mut self, cell: Cell) -> &mut MarkedCell {
        &mut self.cells[cell.index()]
    }
}
