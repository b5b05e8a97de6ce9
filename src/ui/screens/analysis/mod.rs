//! A position's path, and the steps that are open in it.

mod analyst;
mod lists;
mod screen;

pub use screen::AnalysisScreen;
