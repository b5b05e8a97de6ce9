//! Whether a board can still be finished, given its solution. This links no solver and no technique.

use crate::game::Board;
use crate::grid::{Candidate, CellSet, Grid, MarkedGrid};

/// Whether every entry is right, and no full list of marks lacks its cell's answer.
pub fn is_sound(board: &MarkedGrid, solution: &Grid) -> bool {
    board.grid().entries().all(|(cell, digit)| solution[cell] == Some(digit))
        && missing_marks(board, solution).is_empty()
}

/// The answers that full lists of marks lack.
pub(super) fn missing_marks(board: &MarkedGrid, solution: &Grid) -> Vec<Candidate> {
    let cells = lacking_answer(board, listed_cells(board, Some(solution)), solution);
    solution.keeping(cells).entries().map(|(cell, digit)| Candidate::new(cell, digit)).collect()
}

/// The cells whose marks are evidently meant as all their candidates. A slip costs such lists an answer or
/// two, where notes leave many out.
pub(super) fn listed_cells(board: &MarkedGrid, solution: Option<&Grid>) -> CellSet {
    let listed = Board::from(board).listed_cells().classic_cells();
    let lacking = solution.map_or(0, |solution| lacking_answer(board, listed, solution).len());
    if lacking <= 3 + listed.len() / 8 { listed } else { CellSet::EMPTY }
}

fn lacking_answer(board: &MarkedGrid, cells: CellSet, solution: &Grid) -> CellSet {
    cells.filter(|cell| solution[cell].is_some_and(|answer| !board.marks(cell).contains(answer)))
}
