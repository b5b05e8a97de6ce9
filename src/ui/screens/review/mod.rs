//! A game's review: its timeline, and its moments on the board.

mod moment;
mod outline;
mod retry;
mod screen;
mod timeline;

pub use screen::ReviewScreen;
