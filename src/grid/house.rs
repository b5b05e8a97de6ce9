use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

impl HouseKind {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    pub fn houses(self) -> impl DoubleEndedIterator<Item = House> + Clone {
        (0..9).map(move |offset| House::new(self, offset))
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

/// A row, a column or a box. It displays as `row 3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 27 * 9 {
        cells[index / 9] = cells[index / 9].with(House::from_index(index / 9).cell(index % 9));
        index += 1;
    }
    cells
};

impl House {
    /// The house of this kind at an offset from 0 to 8. Boxes run in reading order.
    pub const fn new(kind: HouseKind, offset: usize) -> Self {
        Self::from_index(kind as usize * 9 + offset)
    }

    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    /// Rows come first, then columns, then boxes.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// The rows, and then the columns.
    pub fn lines() -> impl Iterator<Item = Self> {
        HouseKind::Row.houses().chain(HouseKind::Column.houses())
    }

    pub const fn kind(self) -> HouseKind {
        HouseKind::ALL[self.index() / 9]
    }

    /// Its place among the houses of its kind, from 0 to 8.
    pub const fn offset(self) -> usize {
        self.index() % 9
    }

    /// Its cell at a place from 0 to 8, in reading order.
    pub const fn cell(self, place: usize) -> Cell {
        let offset = self.offset();
        match self.kind() {
            HouseKind::Row => Cell::at(offset, place),
            HouseKind::Column => Cell::at(place, offset),
            HouseKind::Box => Cell::at(offset / 3 * 3 + place / 3, offset % 3 * 3 + place % 3),
        }
    }

    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind().name(), self.offset() + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
