//! Finding and counting solutions by search.

use crate::grid::{Cell, Grid};

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Solves a grid, and proves whether the solution is the only one.
pub fn solve(grid: &Grid) -> Verdict {
    if !grid.clashing_cells().is_empty() {
        return Verdict::Invalid;
    }
    let mut found = Vec::new();
    search(*grid, &mut found);
    match found[..] {
        [] => Verdict::Unsolvable,
        [only] => Verdict::Unique(only),
        [first, second, ..] => Verdict::Multiple(first, second),
    }
}

fn search(mut grid: Grid, found: &mut Vec<Grid>) {
    let open = Cell::all().filter(|&cell| grid[cell].is_none());
    let Some(cell) = open.min_by_key(|&cell| grid.allowed_at(cell).len()) else {
        return found.push(grid);
    };
    for digit in grid.allowed_at(cell) {
        if found.len() < 2 {
            grid[cell] = Some(digit);
            search(grid, found);
        }
    }
}
