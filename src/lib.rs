//! A Sudoku engine that solves, explains, rates and generates puzzles.

// Each program uses a part of the crate, so only a build with all of them can tell what is unused.
#![cfg_attr(
    not(all(feature = "serve", feature = "page", feature = "worker", feature = "module")),
    allow(dead_code, unused_imports)
)]

mod format;
mod game;
mod generate;
mod grid;
mod jobs;
mod logic;
mod saves;
mod solve;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use jobs::library::*;
