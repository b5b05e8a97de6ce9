use std::fmt;

use super::{Cell, CellSet, Digit, DigitSet, Grid, House};

/// A digit in a cell: a possibility, a placement or an elimination.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where the digit might go.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

impl Candidate {
    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}){}", self.digit, self.cell)
    }
}

/// The digits that logic still allows, readable by cell or by digit. A filled cell has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    by_cell: [DigitSet; 81],
    by_digit: [CellSet; 9],
}

impl Candidates {
    /// In each empty cell, every digit that no peer holds.
    pub fn of(grid: &Grid) -> Self {
        let mut candidates = Self { by_cell: [DigitSet::ALL; 81], by_digit: [CellSet::ALL; 9] };
        for (cell, digit) in grid.entries() {
            candidates.place(Candidate::new(cell, digit));
        }
        candidates
    }

    pub fn at(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    /// The cells of the house where the digit can go.
    pub fn places(&self, digit: Digit, house: House) -> CellSet {
        self.cells_with(digit) & house.cells()
    }

    /// The digits that can go in any of the cells.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.at(cell)).collect()
    }

    /// The cells that can take any of the digits.
    pub fn cells_with_any(&self, digits: DigitSet) -> CellSet {
        digits.iter().map(|digit| self.cells_with(digit)).collect()
    }

    /// The cells that can take each of the digits.
    pub fn cells_with_all(&self, digits: DigitSet) -> CellSet {
        digits.iter().fold(CellSet::ALL, |cells, digit| cells & self.cells_with(digit))
    }

    /// The cells that have any candidates.
    pub fn open_cells(&self) -> CellSet {
        self.cells_with_any(DigitSet::ALL)
    }

    /// The cells that have from two to `most` candidates.
    pub fn cells_with_up_to(&self, most: usize) -> CellSet {
        self.open_cells().filter(|cell| (2..=most).contains(&self.at(cell).len()))
    }

    /// The candidates that are one of the digits in one of the cells.
    pub fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let mut among = Vec::new();
        for cell in cells & self.cells_with_any(digits) {
            among.extend((self.at(cell) & digits).iter().map(|digit| Candidate::new(cell, digit)));
        }
        among
    }

    /// The digit's candidates in the cells.
    pub fn of_digit(&self, digit: Digit, cells: CellSet) -> Vec<Candidate> {
        self.among(cells, DigitSet::of(digit))
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self.at(candidate.cell).contains(candidate.digit)
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()].remove(digit);
        self.by_digit[digit.index()].remove(cell);
    }

    /// Removes all of the cell's candidates, and the digit from its peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in self.at(cell) {
            self.remove(Candidate::new(cell, other));
        }
        for peer in cell.peers() & self.cells_with(digit) {
            self.remove(Candidate::new(peer, digit));
        }
    }
}
