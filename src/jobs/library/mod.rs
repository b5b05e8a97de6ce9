//! The public Rust API, on which the CLI, JavaScript and HTTP are built.

pub use crate::grid::Grid;
