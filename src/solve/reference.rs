//! A solver too plain to be wrong, which the tests hold the fast one to.

use crate::grid::{Cell, Grid};

/// Up to `limit` solutions of a grid in which nothing clashes.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let open = Cell::all().filter(|&cell| grid[cell].is_none());
    let Some(cell) = open.min_by_key(|&cell| grid.allowed_at(cell).len()) else {
        return vec![*grid];
    };
    let mut found = Vec::new();
    for digit in grid.allowed_at(cell) {
        if found.len() < limit {
            let mut next = *grid;
            next[cell] = Some(digit);
            found.extend(solutions(&next, limit - found.len()));
        }
    }
    found
}
