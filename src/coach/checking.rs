//! How a player's work stands against the solution.

use super::soundness::Work;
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

/// How many edits ago the board could last be finished, if it ever could.
pub fn moves_since_sound(mut history: History) -> Option<usize> {
    let (verdict, edits) = (solve(&history.board().puzzle().to_classic()?), history.done().len());
    let can_be_finished = |work: Work| match &verdict {
        Verdict::Unique(solution) => work.is_sound(solution),
        _ => wrong_entries(&work.marked).is_empty(),
    };
    while !can_be_finished(Work::on(history.board())?) {
        history.undo()?;
    }
    Some(edits - history.done().len())
}

/// Where there are several solutions, one that agrees with the player's digits if any does.
pub fn solution_for(board: &MarkedGrid) -> Option<Grid> {
    solve(&board.grid()).solution().or_else(|| solve(&board.givens).solution())
}
