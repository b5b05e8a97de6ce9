use std::fmt;

use serde::Serialize;

use crate::grid::Grid;
use crate::solve::{self, Verdict};

/// How a grid stands. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It is full and right.
    Solved,
    /// It has empty cells, and exactly one solution.
    Unique,
    /// It has several solutions.
    Multiple,
    /// Nothing clashes, but it has no solution.
    Unsolvable,
    /// A digit stands twice in a row, column or box.
    Invalid,
}

impl Status {
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Invalid => "invalid",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// What [`solve`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// How the grid stands.
    pub status: Status,
    /// The solution, where there is exactly one.
    pub solution: Option<Grid>,
}

impl Outcome {
    /// Appends a line with the solution, or with the reason that there is not exactly one.
    pub(crate) fn write_line(&self, out: &mut Vec<u8>) {
        match self.solution {
            Some(solution) => out.extend_from_slice(&solution.to_bytes()),
            None => out.extend_from_slice(self.status.id().as_bytes()),
        }
        out.push(b'\n');
    }
}

/// Solves a grid, and proves whether the solution is the only one.
///
/// ```
/// use ninefold::{Grid, Status};
///
/// let puzzle = "......812.7.8..93.........7..2.49.6......6.....6.87..1.283.17.9.9....3.6.........".parse()?;
/// let solution = ninefold::solve(&puzzle).solution.unwrap();
/// assert!(solution.to_string().starts_with("569473812"));
/// assert_eq!(ninefold::solve(&Grid::EMPTY).status, Status::Multiple);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn solve(grid: &Grid) -> Outcome {
    let (status, solution) = match solve::solve(grid) {
        Verdict::Unique(solution) if grid.is_full() => (Status::Solved, Some(solution)),
        Verdict::Unique(solution) => (Status::Unique, Some(solution)),
        Verdict::Multiple(..) => (Status::Multiple, None),
        Verdict::Unsolvable => (Status::Unsolvable, None),
        Verdict::Invalid => (Status::Invalid, None),
    };
    Outcome { status, solution }
}

/// A solution, whether or not there are others.
pub(crate) fn any_solution(grid: &Grid) -> Option<Grid> {
    solve::solve(grid).solution()
}
