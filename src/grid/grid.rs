use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::{Cell, CellSet, Digit, DigitSet, House};

/// Any 81 cells, each empty or holding a digit. It need not be solvable.
///
/// It displays as, and parses from, a line: 81 characters by rows, with `.` (or `0`) for a blank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([Option<Digit>; 81]);

/// A digit that stands more than once in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub digit: Digit,
    pub house: House,
    pub cells: CellSet,
}

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([None; 81]);

    pub(crate) fn from_fn(mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit_at(Cell::from_index(index))))
    }

    /// The filled cells with their digits, in reading order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all().filter_map(|cell| Some((cell, self[cell]?)))
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.entries().map(|(cell, _)| cell).collect()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    pub(crate) fn cells_with(&self, digit: Digit) -> CellSet {
        CellSet::ALL.filter(|cell| self[cell] == Some(digit))
    }

    pub(crate) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self[cell]).collect()
    }

    /// The digits that none of the cell's peers holds.
    pub(crate) fn allowed_at(&self, cell: Cell) -> DigitSet {
        !self.digits_in(cell.peers())
    }

    /// This grid with every other cell emptied.
    pub(crate) fn keeping(&self, cells: CellSet) -> Self {
        Self::from_fn(|cell| if cells.contains(cell) { self[cell] } else { None })
    }

    pub(crate) fn differences(&self, other: &Self) -> CellSet {
        CellSet::ALL.filter(|cell| self[cell] != other[cell])
    }

    pub(crate) fn clashes(&self) -> impl Iterator<Item = Clash> {
        Digit::all().flat_map(|digit| {
            let holders = self.cells_with(digit);
            House::all()
                .map(move |house| Clash { digit, house, cells: holders & house.cells() })
                .filter(|clash| clash.cells.len() > 1)
        })
    }

    pub(crate) fn clashing_cells(&self) -> CellSet {
        self.clashes().map(|clash| clash.cells).collect()
    }

    /// The line as ASCII. Bulk solving writes these bytes, and so spares itself the formatter.
    pub(crate) fn to_bytes(self) -> [u8; 81] {
        self.0.map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get()))
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

/// Why a text is not a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseGridError {
    /// It has this many characters, and not 81.
    Length(usize),
    /// This cell's character is neither a digit nor a blank.
    Character(Cell, char),
}

impl fmt::Display for ParseGridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(cells) => write!(f, "a puzzle has 81 cells, and this has {cells}"),
            Self::Character(cell, character) => {
                write!(f, "the character \"{character}\" at {cell} is neither a digit nor a blank")
            }
        }
    }
}

impl std::error::Error for ParseGridError {}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(line: &str) -> Result<Self, ParseGridError> {
        let length = line.chars().count();
        if length != 81 {
            return Err(ParseGridError::Length(length));
        }
        let mut grid = Self::EMPTY;
        for (cell, character) in Cell::all().zip(line.chars()) {
            grid[cell] = Digit::from_char(character);
            if grid[cell].is_none() && !matches!(character, '.' | '0') {
                return Err(ParseGridError::Character(cell, character));
            }
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.to_bytes()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_reads_back_with_dots_for_zeros() {
        let grid: Grid = format!("10.9{}", "0".repeat(77)).parse().unwrap();
        assert_eq!(grid.to_string(), format!("1..9{}", ".".repeat(77)));
    }

    #[test]
    fn a_bad_line_names_its_fault() {
        assert_eq!(".".repeat(80).parse::<Grid>(), Err(ParseGridError::Length(80)));
        let lettered = format!("{}é{}", ".".repeat(10), ".".repeat(70));
        assert_eq!(lettered.parse::<Grid>(), Err(ParseGridError::Character(Cell::at(1, 1), 'é')));
    }

    #[test]
    fn a_clash_is_found_in_each_house_that_holds_it() {
        let grid: Grid = format!("{:.<81}", "11").parse().unwrap();
        let houses: Vec<_> = grid.clashes().map(|clash| clash.house.to_string()).collect();
        assert_eq!(houses, ["row 1", "box 1"]);
        assert_eq!(format!("{:?}", grid.clashing_cells()), "{r1c1, r1c2}");
    }

    #[test]
    fn every_cell_has_twenty_peers_and_lies_in_its_houses() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert_eq!(CellSet::of(cell).common_houses().iter().collect::<Vec<_>>(), cell.houses());
        }
    }
}
