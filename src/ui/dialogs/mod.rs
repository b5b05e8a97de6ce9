//! The one modal dialog, and the things that are shown in it.

mod confirm_solution;
mod help;
mod host;
mod import;
mod menu;
mod new_game;
mod settings;
mod share;

pub use host::{DialogHost, later_dialog};
