//! Watching a solver at work.

mod clash;
mod events;
mod frame;
mod path_entry;
mod reasoning;
mod run;
mod search;
#[cfg(test)]
mod tests;

pub use frame::{Counts, Ending, Frame, Method};
pub use path_entry::PathEntry;

use crate::grid::Grid;
use clash::ClashRun;
use reasoning::ReasoningRun;
use run::Run;
use search::SearchRun;

/// One method's run on one grid. Steps are worked out only when asked for, and memory stays bounded.
pub struct Watch(Box<dyn Run>);

impl Watch {
    /// A budget that takes about as long as a screen shows one picture.
    pub const BUDGET: u32 = run::FRAME_BUDGET;

    pub fn new(givens: &Grid, method: Method) -> Self {
        if let Some(clash) = givens.clashes().next() {
            return Self(Box::new(ClashRun::new(givens, clash)));
        }
        Self(match method {
            Method::Backtracking => Box::new(SearchRun::backtracking(givens)),
            Method::Elimination => Box::new(SearchRun::elimination(givens)),
            Method::Logic => Box::new(ReasoningRun::new(givens)),
        })
    }

    /// Winds forward or back toward a step, and shows where it got to. Asking again always gets further,
    /// so `u64::MAX`, repeated until the frame has an ending, skips to the end.
    pub fn seek(&mut self, step: u64, budget: u32) -> Frame {
        self.0.seek(step, budget.max(1))
    }
}
