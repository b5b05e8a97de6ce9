//! What the player keeps: games, preferences and backups, over any key-value store.
//!
//! `docs/saves.md` gives the formats, and why no move can be lost.

pub mod backup;
mod key;
mod library;
mod open_game;
pub mod preferences;
mod record;
pub mod squares;
mod store;

pub use key::{GAMES, GameId};
pub use library::{Library, Listing};
pub use open_game::{OpenGame, TabNews};
pub use record::Summary;
pub use store::{Refused, Store};

#[cfg(test)]
mod tests;
