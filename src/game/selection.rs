use super::Board;
use crate::puzzle::{Coord, CoordSet};

/// The cells that input goes to, and the one that has the keyboard's focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub cells: CoordSet,
    pub focus: Coord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// One cell, wrapping around the edges.
    Step(Direction),
    /// As far as a box is wide, wrapping around the edges.
    Leap(Direction),
    RowStart,
    RowEnd,
    /// In reading order, stopping at the ends.
    Next,
    Previous,
    /// In reading order, going round at the ends.
    NextEmpty,
    PreviousEmpty,
}

impl Direction {
    fn shifted(self, from: Coord, distance: u8, size: u8) -> Coord {
        let (forward, back) =
            (|offset| (offset + distance) % size, |offset| (offset + size - distance) % size);
        match self {
            Self::Up => Coord::at(back(from.row()), from.column()),
            Self::Down => Coord::at(forward(from.row()), from.column()),
            Self::Left => Coord::at(from.row(), back(from.column())),
            Self::Right => Coord::at(from.row(), forward(from.column())),
        }
    }
}

impl Motion {
    fn target(self, from: Coord, board: &Board) -> Coord {
        let size = board.shape().size();
        let mut earlier = board.shape().coords().filter(|&coord| coord < from);
        let mut later = board.shape().coords().filter(|&coord| coord > from);
        let is_empty = |coord: &Coord| board.symbol(*coord).is_none();
        match self {
            Self::Step(direction) => direction.shifted(from, 1, size),
            Self::Leap(direction) => direction.shifted(from, size.isqrt(), size),
            Self::RowStart => Coord::at(from.row(), 0),
            Self::RowEnd => Coord::at(from.row(), size - 1),
            Self::Next => later.next().unwrap_or(from),
            Self::Previous => earlier.next_back().unwrap_or(from),
            Self::NextEmpty => later.chain(earlier).find(is_empty).unwrap_or(from),
            Self::PreviousEmpty => later.chain(earlier).rfind(is_empty).unwrap_or(from),
        }
    }

    fn wraps(self, from: Coord, to: Coord) -> bool {
        match self {
            Self::Step(direction) | Self::Leap(direction) => match direction {
                Direction::Down | Direction::Right => to < from,
                Direction::Up | Direction::Left => to > from,
            },
            _ => false,
        }
    }
}

impl Selection {
    pub const fn of(coord: Coord) -> Self {
        Self { cells: CoordSet::of(coord), focus: coord }
    }

    /// The focus stays, and nothing is selected.
    pub const fn emptied(self) -> Self {
        Self { cells: CoordSet::EMPTY, ..self }
    }

    pub const fn with(self, coord: Coord) -> Self {
        Self { cells: self.cells.with(coord), focus: coord }
    }

    pub fn toggled(self, coord: Coord) -> Self {
        Self { cells: self.cells ^ CoordSet::of(coord), focus: coord }
    }

    pub fn moved(self, motion: Motion, board: &Board) -> Self {
        Self::of(motion.target(self.focus, board))
    }

    /// A selection grows up to the edge, and not around it.
    pub fn extended(self, motion: Motion, board: &Board) -> Self {
        let (grown, target) = (self.with(self.focus), motion.target(self.focus, board));
        if motion.wraps(self.focus, target) { grown } else { grown.with(target) }
    }

    /// Every cell with this one's symbol, or failing that, with its colors or its marks.
    pub fn alike(coord: Coord, board: &Board) -> Self {
        let (colors, marks) = (board[coord].colors, board.marks(coord));
        let cells = match board.symbol(coord) {
            Some(symbol) => board.filling().cells_with(symbol),
            None if !colors.is_empty() => board.shape().cells().filter(|other| board[other].colors == colors),
            None if !marks.is_empty() => {
                board.filling().empty_cells().filter(|other| board.marks(other) == marks)
            }
            None => CoordSet::of(coord),
        };
        Self { cells, focus: coord }
    }
}
