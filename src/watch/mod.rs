//! Watching a solver at work.

mod frame;
mod reasoning;
mod search;
#[cfg(test)]
mod tests;

pub use frame::{Counts, Deduction, Ending, Frame, Method};

use crate::explain::explanation::Drawing;
use crate::grid::{Clash, Grid, HouseSet};
use crate::solve::trace::{Backtracking, Elimination};
use reasoning::Reasoning;
use search::Replay;

/// One method's run on one grid. Steps are worked out only when asked for, and memory stays bounded.
pub struct Watch(Box<dyn Reel>);

/// A run that can be wound to any step.
trait Reel {
    fn seek(&mut self, step: u64, budget: u32) -> Frame;
}

impl Watch {
    /// A budget that takes about as long as a screen shows one picture. Its unit is a step of backtracking.
    pub const BUDGET: u32 = 1_000_000;

    pub fn new(givens: &Grid, method: Method) -> Self {
        Self(match (givens.clashes().next(), method) {
            (Some(clash), _) => Box::new(Still::of(givens, clash)),
            (None, Method::Backtracking) => {
                Box::new(Replay::new(Backtracking::new(givens), &search::BACKTRACKING))
            }
            (None, Method::Elimination) => {
                Box::new(Replay::new(Elimination::new(givens), &search::ELIMINATION))
            }
            (None, Method::Logic) => Box::new(Reasoning::new(givens)),
        })
    }

    /// Winds forward or back toward a step, and shows where it got to. Asking again always gets further,
    /// so `u64::MAX`, repeated until the frame has an ending, skips to the end.
    pub fn seek(&mut self, step: u64, budget: u32) -> Frame {
        self.0.seek(step, budget.max(1))
    }
}

/// The whole run on a grid whose givens clash.
struct Still(Frame);

impl Still {
    fn of(givens: &Grid, Clash { digit, house, cells }: Clash) -> Self {
        Self(Frame {
            drawing: Drawing { houses: HouseSet::of(house), cells, ..Drawing::default() },
            ending: Some(Ending::NoSolution),
            ..Frame::plain(*givens, format!("There is no solution: {house} holds more than one {digit}."))
        })
    }
}

impl Reel for Still {
    fn seek(&mut self, _step: u64, _budget: u32) -> Frame {
        self.0.clone()
    }
}
