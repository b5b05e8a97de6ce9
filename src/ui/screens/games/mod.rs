//! My games: the stored games and collections, and their backup.

mod backups;
mod collections;
mod holdings;
mod screen;

pub use screen::GamesScreen;
