//! Puzzles in XML files and in web pages.

mod bounds;
pub mod ksudoku;
pub mod opensudoku;
pub mod script;
pub mod table;
mod xml;

pub use bounds::{Element, OpenElement};
