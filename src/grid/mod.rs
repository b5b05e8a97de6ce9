//! The vocabulary of Sudoku: digits, cells, houses, their sets, and grids of them.

mod candidates;
mod cell;
mod digit;
#[expect(clippy::module_inception, reason = "`Grid` lives in a file of its name")]
mod grid;
mod house;
mod marked;
mod markup;
mod serialization;
mod sets;

pub use candidates::{Candidate, Candidates};
pub use cell::Cell;
pub use digit::Digit;
pub use grid::{Clash, Grid, ParseGridError};
pub use house::{House, HouseKind};
pub use marked::{MOST_CHECKPOINTS, MarkedCell, MarkedGrid};
pub use markup::{Markup, Strength};
pub(crate) use serialization::serialize_as;
pub(crate) use sets::bit_set;
pub use sets::{CellSet, DigitSet, HouseSet};
