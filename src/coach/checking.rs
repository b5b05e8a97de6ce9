//! Which of the player's digits are wrong.

use crate::grid::CellSet;
use crate::grid::MarkedGrid;
use crate::solve::{Verdict, solve};

/// The entries that must go before the puzzle can be finished. Any of its solutions will do.
pub fn wrong_entries(board: &MarkedGrid) -> CellSet {
    let grid = board.grid();
    let entries = grid.filled() - board.givens.filled();
    if let Verdict::Unique(solution) = solve(&board.givens) {
        return entries & grid.differences(&solution);
    }
    // With no one answer to compare, keep each entry that still leaves a solution, trying clashes last.
    let clashing = entries & grid.clashing_cells();
    let mut kept = board.givens.filled();
    for cell in (entries - clashing).iter().chain(clashing) {
        if solve(&grid.keeping(kept.with(cell))).solution().is_some() {
            kept.insert(cell);
        }
    }
    entries - kept
}
