use std::ops::{Index, IndexMut};

use crate::grid::{Cell, Digit, DigitSet, Grid};

/// What the player has put in one cell. A digit covers the marks, and they return when it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub entry: Option<Digit>,
    pub pencil: DigitSet,
    pub center: DigitSet,
    /// The nine colors go by the digits that apply them.
    pub colors: DigitSet,
}

/// The givens, and the player's work on them. A given's square holds nothing but colors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub givens: Grid,
    squares: [Square; 81],
}

impl Board {
    pub fn new(givens: Grid) -> Self {
        Self { givens, squares: [Square::default(); 81] }
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.givens[cell].or(self[cell].entry)
    }

    /// The givens and the entries together.
    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.digit(cell))
    }
}

impl Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[cell.index()]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index()]
    }
}
