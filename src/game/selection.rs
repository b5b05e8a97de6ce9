use super::Board;
use crate::grid::{Cell, CellSet};

/// The cells that input goes to, and the one that has the keyboard's focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub cells: CellSet,
    pub focus: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// So many rows down and columns right, wrapping around the edges.
    By(i8, i8),
    RowStart,
    RowEnd,
    /// In reading order, stopping at the ends.
    Next,
    Previous,
    NextEmpty,
    PreviousEmpty,
}

impl Motion {
    fn target(self, from: Cell, board: &Board) -> Cell {
        let wrapped = |index: usize, step: i8| (index as i8 + step).rem_euclid(9) as usize;
        let mut others = (1..81).map(|step| Cell::from_index((from.index() + step) % 81));
        let is_empty = |cell: &Cell| board.digit(*cell).is_none();
        match self {
            Self::By(down, right) => {
                Cell::at(wrapped(from.row_index(), down), wrapped(from.column_index(), right))
            }
            Self::RowStart => Cell::at(from.row_index(), 0),
            Self::RowEnd => Cell::at(from.row_index(), 8),
            Self::Next => Cell::from_index((from.index() + 1).min(80)),
            Self::Previous => Cell::from_index(from.index().saturating_sub(1)),
            Self::NextEmpty => others.find(is_empty).unwrap_or(from),
            Self::PreviousEmpty => others.rfind(is_empty).unwrap_or(from),
        }
    }
}

impl Selection {
    pub const NONE: Self = Self::beside(Cell::at(0, 0));

    pub const fn of(cell: Cell) -> Self {
        Self { cells: CellSet::of(cell), focus: cell }
    }

    /// The focus is on the cell, and nothing is selected.
    pub const fn beside(cell: Cell) -> Self {
        Self { cells: CellSet::EMPTY, focus: cell }
    }

    pub const fn with(self, cell: Cell) -> Self {
        Self { cells: self.cells.with(cell), focus: cell }
    }

    pub fn toggled(self, cell: Cell) -> Self {
        Self { cells: self.cells ^ CellSet::of(cell), focus: cell }
    }

    pub fn moved(self, motion: Motion, extend: bool, board: &Board) -> Self {
        let target = motion.target(self.focus, board);
        // A selection grows up to the edge, and not around it.
        let wraps = matches!(motion, Motion::By(down, right) if (target > self.focus) != (down + right > 0));
        if extend && wraps {
            self.with(self.focus)
        } else if extend {
            self.with(self.focus).with(target)
        } else {
            Self::of(target)
        }
    }

    /// Every cell with this one's digit, or failing that, with its colors or its marks.
    pub fn alike(cell: Cell, board: &Board) -> Self {
        let square = board[cell];
        let marks = |cell| board.marks(cell);
        let cells = match board.digit(cell) {
            Some(digit) => board.grid().cells_with(digit),
            None if !square.colors.is_empty() => {
                CellSet::ALL.filter(|other| board[other].colors == square.colors)
            }
            None if !marks(cell).is_empty() => {
                (!board.grid().filled()).filter(|other| marks(other) == marks(cell))
            }
            None => CellSet::of(cell),
        };
        Self { cells, focus: cell }
    }
}
