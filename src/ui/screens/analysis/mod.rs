//! A position's path, and the steps that are open in it.

mod analyst;
mod doors;
mod lists;
mod screen;

pub use doors::ToAnalysis;
pub use screen::AnalysisScreen;
