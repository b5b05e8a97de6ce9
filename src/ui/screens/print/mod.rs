//! Puzzles on paper: the current one, or a fresh booklet.

mod papers;
mod press;
mod screen;

pub use screen::PrintScreen;
