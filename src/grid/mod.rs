//! The vocabulary of Sudoku: digits, cells, houses, their sets, and grids of them.

mod candidates;
mod cell;
mod digit;
mod digits;
mod house;
mod sets;

pub use candidates::{Candidate, Candidates};
pub use cell::Cell;
pub use digit::Digit;
pub use digits::{Clash, Grid, ParseGridError};
pub use house::{House, HouseKind};
pub use sets::{CellSet, DigitSet, HouseSet};
