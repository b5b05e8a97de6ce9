//! The rules of Sudoku in one shape: 324 choices, each of which has exactly one true candidate.

use crate::grid::{Candidate, Candidates, Cell, Digit, House};

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Which digit the cell holds.
    Cell(Cell),
    /// Where the digit goes in the house.
    House(House, Digit),
}

// Chains turn candidates into choices and back millions of times, so both ways are tabled.
static CELL_AT: [[Cell; 9]; 27] = TABLES.0;
static PLACES_OF: [[(House, u8); 3]; 81] = TABLES.1;

type Tables = ([[Cell; 9]; 27], [[(House, u8); 3]; 81]);

const TABLES: Tables = {
    let mut cell_at = [[Cell::from_index(0); 9]; 27];
    let mut places_of = [[(House::from_index(0), 0); 3]; 81];
    let mut index = 0;
    while index < 27 * 9 {
        let (house, place) = (House::from_index(index / 9), index % 9);
        cell_at[house.index()][place] = house.cell(place);
        places_of[house.cell(place).index()][house.kind() as usize] = (house, place as u8);
        index += 1;
    }
    (cell_at, places_of)
};

impl Choice {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..324).map(Self::from_index)
    }

    /// The candidate's cell, box, row and column, each with its bit there.
    #[inline]
    pub(super) fn around(Candidate { cell, digit }: Candidate) -> [(Self, u16); 4] {
        let [row, column, block] = PLACES_OF[cell.index()];
        let in_house = |(house, place): (House, u8)| (Self::House(house, digit), 1 << place);
        [(Self::Cell(cell), 1 << digit.index()), in_house(block), in_house(row), in_house(column)]
    }

    pub fn includes(self, candidate: Candidate) -> bool {
        match self {
            Self::Cell(cell) => candidate.cell == cell,
            Self::House(house, digit) => candidate.digit == digit && house.cells().contains(candidate.cell),
        }
    }

    /// The candidates at the places that are set in `bits`.
    #[inline]
    pub(super) fn members(self, mut bits: u16) -> impl Iterator<Item = Candidate> + Clone {
        std::iter::from_fn(move || {
            if bits == 0 {
                return None;
            }
            let place = bits.trailing_zeros() as usize;
            bits = without_lowest(bits);
            Some(match self {
                Self::Cell(cell) => Candidate::new(cell, Digit::from_index(place)),
                Self::House(house, digit) => Candidate::new(CELL_AT[house.index()][place], digit),
            })
        })
    }

    fn from_index(index: usize) -> Self {
        match index.checked_sub(81) {
            None => Self::Cell(Cell::from_index(index)),
            Some(index) => Self::House(House::from_index(index / 9), Digit::from_index(index % 9)),
        }
    }

    #[inline]
    fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(house, digit) => 81 + house.index() * 9 + digit.index(),
        }
    }
}

/// The candidates that each choice has left, as nine bits.
#[derive(Clone)]
pub struct Options([u16; 324]);

impl Options {
    pub fn new(candidates: &Candidates) -> Self {
        let mut options = Self([0; 324]);
        for cell in Cell::all() {
            for digit in candidates.at(cell) {
                for (choice, bit) in Choice::around(Candidate::new(cell, digit)) {
                    options.0[choice.index()] |= bit;
                }
            }
        }
        options
    }

    #[inline]
    pub(super) fn bits(&self, choice: Choice) -> u16 {
        self.0[choice.index()]
    }

    #[inline]
    pub(super) fn count(&self, choice: Choice) -> u32 {
        self.bits(choice).count_ones()
    }

    #[inline]
    pub(super) fn is_pair(&self, choice: Choice) -> bool {
        without_lowest(self.bits(choice)).is_power_of_two()
    }

    /// The choices that have lost a candidate since then, and are still undecided.
    pub(super) fn narrowed_since(&self, earlier: &Self) -> Vec<Choice> {
        // Written without a branch, since a processor cannot guess which choices these are.
        let (mut indexes, mut count) = ([0; 325], 0);
        for (index, (&now, &then)) in (0u16..).zip(self.0.iter().zip(&earlier.0)) {
            indexes[count] = index;
            count += usize::from((now != then) & (without_lowest(now) != 0));
        }
        indexes[..count].iter().map(|&index| Choice::from_index(index.into())).collect()
    }

    #[inline]
    pub fn of(&self, choice: Choice) -> impl Iterator<Item = Candidate> + Clone + use<> {
        choice.members(self.bits(choice))
    }

    pub(super) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        Cell::all().flat_map(|cell| self.of(Choice::Cell(cell)))
    }

    /// Takes a candidate out of one choice. Gives the last that is left there, if it has come to that.
    #[inline]
    pub(super) fn strike(&mut self, choice: Choice, bit: u16) -> Option<Candidate> {
        self.0[choice.index()] &= !bit;
        if without_lowest(self.bits(choice)) == 0 { self.of(choice).next() } else { None }
    }
}

#[inline]
fn without_lowest(bits: u16) -> u16 {
    bits & bits.wrapping_sub(1)
}
