//! What a finished game has to show.

mod panel;
mod share;
mod techniques;

pub use panel::GameResult;
