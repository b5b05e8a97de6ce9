//! How a player's work stands against the solution.

use super::soundness::is_sound;
use crate::game::History;
use crate::grid::{CellSet, Grid, MarkedGrid};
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

/// How many of a history's edits lead to the last board that could still be finished, if any could.
pub fn last_sound(mut history: History) -> Option<usize> {
    let verdict = solve(&history.board().puzzle().to_classic()?);
    let can_be_finished = |board: &MarkedGrid| match &verdict {
        Verdict::Unique(solution) => is_sound(board, solution),
        _ => wrong_entries(board).is_empty(),
    };
    while !can_be_finished(&history.board().to_classic()?) {
        history.undo()?;
    }
    Some(history.done().len())
}

/// Where there are several solutions, one that agrees with the player's digits if any does.
pub fn solution_for(board: &MarkedGrid) -> Option<Grid> {
    solve(&board.grid()).solution().or_else(|| solve(&board.givens).solution())
}
