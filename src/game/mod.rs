//! A game in play: what inputs mean, what they change, and what the board should show.

mod action;
mod board;
pub mod calendar;
mod drawing;
mod edit;
mod history;
pub mod keys;
mod play;
pub mod scene;
mod selection;
mod settings;
pub mod speech;
pub mod stats;

pub use action::{Action, Mode};
pub use board::{Board, Square};
pub use drawing::{Arrow, Drawing, Role};
pub use edit::{Change, Edit, EditKind};
pub use history::History;
pub use play::{Duration, Game};
pub use selection::{Motion, Selection};
pub use settings::{Settings, Theme, Toggle};

#[cfg(test)]
pub mod tests;
