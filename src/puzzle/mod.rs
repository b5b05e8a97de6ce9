//! What is being played, at any size up to 16×16: a shape and its givens.
//!
//! The classic engine has a 9×9 vocabulary of its own in `grid/`, for speed. `classic` converts between the two.

mod borders;
mod classic;
mod coord;
mod coord_map;
#[expect(clippy::module_inception, reason = "`Puzzle` lives in a file of its name")]
mod puzzle;
mod shape;
mod symbol;
#[cfg(test)]
pub mod tests;

pub use borders::Border;
pub use coord::{Coord, CoordSet};
pub use coord_map::{CoordMap, Filling};
pub use puzzle::Puzzle;
pub use shape::{Group, Shape};
pub use symbol::{Possibility, Symbol, SymbolSet};
