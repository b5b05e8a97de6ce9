use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};

use serde::{Deserialize, Serialize};

use crate::grid::serialize_as;

/// The side of the largest board.
pub const MAX_SIZE: u8 = 16;

/// Where a cell is, on a board of any size. Coordinates sort in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord {
    row: u8,
    column: u8,
}

impl Coord {
    /// The cell at these offsets from the top left, each below `MAX_SIZE`.
    pub const fn at(row: u8, column: u8) -> Self {
        debug_assert!(row < MAX_SIZE && column < MAX_SIZE);
        Self { row, column }
    }

    /// From 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// From 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }
}

serialize_as!(Coord, u8, |coord| coord.row * MAX_SIZE + coord.column, |index| {
    Some(Coord::at(index / MAX_SIZE, index % MAX_SIZE))
});

impl fmt::Debug for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// A set of cells: `|` is union, `&` intersection and `-` difference. Each row is a mask of its columns.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CoordSet([u16; MAX_SIZE as usize]);

impl CoordSet {
    pub const EMPTY: Self = Self([0; MAX_SIZE as usize]);

    pub const fn of(coord: Coord) -> Self {
        Self::EMPTY.with(coord)
    }

    pub const fn with(mut self, coord: Coord) -> Self {
        self.insert(coord);
        self
    }

    pub const fn insert(&mut self, coord: Coord) {
        self.0[coord.row as usize] |= 1 << coord.column;
    }

    pub const fn contains(&self, coord: Coord) -> bool {
        self.0[coord.row as usize] >> coord.column & 1 == 1
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The cell of a set that has exactly one.
    pub fn only(self) -> Option<Coord> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    pub fn iter(self) -> Coords {
        Coords { left: self, row: 0 }
    }

    pub fn filter(self, mut keep: impl FnMut(Coord) -> bool) -> Self {
        self.iter().filter(|&coord| keep(coord)).collect()
    }

    fn combine(self, other: Self, rows: impl Fn(u16, u16) -> u16) -> Self {
        Self(std::array::from_fn(|row| rows(self.0[row], other.0[row])))
    }
}

/// A set's cells, in reading order.
#[derive(Clone)]
pub struct Coords {
    left: CoordSet,
    row: u8,
}

impl Iterator for Coords {
    type Item = Coord;

    fn next(&mut self) -> Option<Coord> {
        while *self.left.0.get(usize::from(self.row))? == 0 {
            self.row += 1;
        }
        let columns = &mut self.left.0[usize::from(self.row)];
        let column = columns.trailing_zeros() as u8;
        *columns &= *columns - 1;
        Some(Coord::at(self.row, column))
    }
}

impl IntoIterator for CoordSet {
    type Item = Coord;
    type IntoIter = Coords;

    fn into_iter(self) -> Coords {
        self.iter()
    }
}

impl FromIterator<Coord> for CoordSet {
    fn from_iter<I: IntoIterator<Item = Coord>>(coords: I) -> Self {
        let mut set = Self::EMPTY;
        for coord in coords {
            set.insert(coord);
        }
        set
    }
}

impl BitOr for CoordSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitOrAssign for CoordSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for CoordSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitXor for CoordSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        self.combine(other, |a, b| a ^ b)
    }
}

impl Sub for CoordSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl fmt::Debug for CoordSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
