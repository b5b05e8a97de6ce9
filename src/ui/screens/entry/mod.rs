//! Typing in a puzzle, to play it or to have it solved.

mod editor;
mod screen;

pub use editor::Purpose;
pub use screen::EntryScreen;
