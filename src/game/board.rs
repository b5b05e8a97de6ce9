use std::ops::{Index, IndexMut};

use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid};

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

    /// The cell's pencil and center marks together.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self[cell].pencil | self[cell].center
    }

    /// The cells whose marks look like all their candidates, and not like a few notes: marks that cover nearly
    /// every empty cell, and hold at least half of what the digits on the board allow.
    pub fn listed_cells(&self) -> CellSet {
        let grid = self.grid();
        let empty = !grid.filled();
        let marked = empty.filter(|cell| !self.marks(cell).is_empty());
        let (mut allowed, mut kept) = (0, 0);
        for cell in marked {
            let digits = grid.allowed_at(cell);
            allowed += digits.len();
            kept += (digits & self.marks(cell)).len();
        }
        if marked.len() * 10 >= empty.len() * 9 && kept * 2 >= allowed { marked } else { CellSet::EMPTY }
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

impl Board {
    pub fn to_classic(&self) -> Option<crate::grid::MarkedGrid> {
        let mut marked = crate::grid::MarkedGrid::new(self.givens);
        for cell in Cell::all() {
            let Square { entry, pencil, center, colors } = self[cell];
            marked[cell] = crate::grid::MarkedCell { entry, pencil, center, colors };
        }
        Some(marked)
    }
}

impl From<&crate::grid::MarkedGrid> for Board {
    fn from(marked: &crate::grid::MarkedGrid) -> Self {
        let mut board = Self::new(marked.givens);
        for cell in Cell::all() {
            let crate::grid::MarkedCell { entry, pencil, center, colors } = marked[cell];
            board[cell] = Square { entry, pencil, center, colors };
        }
        board
    }
}
