use std::fmt;

use super::{CellSet, House, HouseKind};

/// One of the 81 cells. It displays as `r1c3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, column, block] = cell.houses();
        peers[index] = row.cells().union(column.cells()).union(block.cells()).without(cell);
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell in this row and column, if both are from 1 to 9.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=9, 1..=9) => Some(Self((row - 1) * 9 + column - 1)),
            _ => None,
        }
    }

    /// The row's number, from 1 at the top to 9.
    pub const fn row_number(self) -> u8 {
        self.0 / 9 + 1
    }

    /// The column's number, from 1 at the left to 9.
    pub const fn column_number(self) -> u8 {
        self.0 % 9 + 1
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The cell at these offsets, each from 0 to 8.
    pub(crate) const fn at(row_index: usize, column_index: usize) -> Self {
        Self::from_index(row_index * 9 + column_index)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub(crate) const fn row_index(self) -> usize {
        self.index() / 9
    }

    pub(crate) const fn column_index(self) -> usize {
        self.index() % 9
    }

    pub(crate) const fn house(self, kind: HouseKind) -> House {
        let offset = match kind {
            HouseKind::Row => self.row_index(),
            HouseKind::Column => self.column_index(),
            HouseKind::Box => self.row_index() / 3 * 3 + self.column_index() / 3,
        };
        House::new(kind, offset)
    }

    /// Its row, column and box.
    pub(crate) const fn houses(self) -> [House; 3] {
        [self.house(HouseKind::Row), self.house(HouseKind::Column), self.house(HouseKind::Box)]
    }

    /// The twenty other cells that share a house with it.
    pub(crate) fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    pub(crate) fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row_number(), self.column_number())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
