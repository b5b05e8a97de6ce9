//! Finding and counting solutions by search.

mod board;
mod guess;
#[cfg(test)]
pub mod reference;
mod search;
#[cfg(test)]
mod tests;
pub mod trace;
mod vector;

use serde::{Deserialize, Serialize};

use crate::grid::Grid;
use search::SolutionSearch;

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// A digit stands twice in a row, column or box.
    Invalid,
    /// Nothing clashes, but there is no solution.
    Unsolvable,
    /// This is the only solution.
    Unique(Grid),
    /// These are two of its solutions.
    Multiple(Grid, Grid),
}

impl Verdict {
    /// Its solution, or the first of several.
    pub fn solution(self) -> Option<Grid> {
        match self {
            Self::Unique(solution) | Self::Multiple(solution, _) => Some(solution),
            Self::Invalid | Self::Unsolvable => None,
        }
    }
}

/// Solves a grid, and proves whether the solution is the only one.
pub fn solve(grid: &Grid) -> Verdict {
    vector::run(SolutionSearch(grid))
}
