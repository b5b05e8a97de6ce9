//! A game on a board of any shape: what inputs mean, what they change, and what the board should show.

mod action;
mod assists;
mod board;
pub mod calendar;
mod clock;
mod completion;
mod cursor;
mod drawing;
mod edit;
#[expect(clippy::module_inception, reason = "`Game` lives in a file of its name")]
mod game;
mod history;
pub mod keys;
mod lists;
mod mode;
pub mod scene;
mod selection;
mod settings;
mod square;
pub mod stats;
#[cfg(test)]
pub mod tests;
mod title;

pub use action::Action;
pub use assists::Assist;
pub use board::Board;
pub use clock::Duration;
pub use completion::Completion;
pub use cursor::Cursor;
pub use drawing::{Arrow, Drawing, Role};
pub use edit::{Change, Edit, EditKind};
pub use game::Game;
pub use history::History;
pub use mode::Mode;
pub use selection::{Direction, Motion, Selection};
pub use settings::{Settings, Theme, Toggle, ToggleGroup};
pub use square::{MarkOrigin, Square};
pub use title::Title;
