//! What crosses to the page while it watches.

use serde::{Deserialize, Serialize};

use super::path_entry::PathEntry;
use crate::game::Drawing;
use crate::grid::{CellSet, DigitSet, Grid};
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    Backtracking,
    Elimination,
    Logic,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Backtracking, Self::Elimination, Self::Logic];
}

/// One moment of a solver's work. Step 0 is the start, and the last step holds the ending.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// The step shown. It falls short of the one asked for at the ending, or where the budget ran out.
    pub step: u64,
    /// The givens and the digits placed so far.
    pub digits: Grid,
    /// For each of the 81 cells, or empty where the method keeps none. Those that the drawing strikes are
    /// still here, and gone in the next frame.
    pub candidates: Vec<DigitSet>,
    /// The placed cells where another digit is still to be tried.
    pub guesses: CellSet,
    pub caption: Message,
    pub drawing: Drawing,
    pub counts: Counts,
    pub ending: Option<Ending>,
    /// For `Method::Logic`, every deduction found so far. The one at index `n` is step `n + 1`.
    pub deductions: Vec<PathEntry>,
}

/// The work done up to a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// Digits written, guesses included.
    pub placements: u64,
    pub guesses: u64,
    pub backtracks: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Solved,
    NoSolution,
    /// Logic can go no further, as on a grid with several solutions.
    Stuck,
}

impl Frame {
    /// The digits and a caption, with nothing else to show.
    pub(super) fn plain(digits: Grid, caption: Message) -> Self {
        Self {
            step: 0,
            digits,
            candidates: Vec::new(),
            guesses: CellSet::EMPTY,
            caption,
            drawing: Drawing::default(),
            counts: Counts::default(),
            ending: None,
            deductions: Vec::new(),
        }
    }
}
