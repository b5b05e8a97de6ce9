//! What every way of solving offers to a watcher.

use super::frame::Frame;

/// The work that takes about as long as a screen shows one picture. Its unit is a step of backtracking.
pub const FRAME_BUDGET: u32 = 1_000_000;

/// A solver's work on one grid, which can be wound to any step.
pub trait Run {
    /// The frame at the step, or the nearest that the budget reaches.
    fn seek(&mut self, step: u64, budget: u32) -> Frame;
}
