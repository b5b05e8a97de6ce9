//! A game in play.

mod board;

pub use board::{Board, Square};
