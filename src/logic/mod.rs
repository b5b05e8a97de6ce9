//! Deductions as people make them. Nothing here sees a solution.

pub mod forcing;
pub mod path;
pub mod patterns;
mod position;
pub mod rating;
mod serialization;
mod step;
mod technique;

pub use position::{Position, Uniqueness};
pub use rating::{Difficulty, Level, Rating};
pub use step::{Evidence, Finder, Flow, Step, StepSink};
pub use technique::{Family, Technique};
