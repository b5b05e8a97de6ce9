//! The one board, for play, entry, hints, lessons, watching and print, at any shape.

mod cell;
mod claims;
mod geometry;
mod grid;
mod lines;
mod links;
mod overlay;
mod picture;
mod pointer;
mod selection_button;

pub use claims::Claims;
pub use grid::SudokuBoard;
pub use picture::BoardPicture;
pub use pointer::use_deselecting;
pub use selection_button::SelectionButton;
