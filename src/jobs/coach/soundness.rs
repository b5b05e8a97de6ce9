//! Whether a board can still be finished, given its solution. This links no solver and no technique.

use crate::game::Board;
use crate::grid::{Candidate, Cell, CellSet, DigitSet, Grid};

/// Whether every entry is right, and no full list of marks lacks its cell's answer.
pub fn is_sound(board: &Board, solution: &Grid) -> bool {
    board.grid().entries().all(|(cell, digit)| solution[cell] == Some(digit))
        && missing_marks(board, solution).is_empty()
}

/// The answers that full lists of marks lack.
pub(super) fn missing_marks(board: &Board, solution: &Grid) -> Vec<Candidate> {
    let cells = lacking_answer(board, listed_cells(board, Some(solution)), solution);
    solution.keeping(cells).entries().map(|(cell, digit)| Candidate::new(cell, digit)).collect()
}

pub(super) fn marks(board: &Board, cell: Cell) -> DigitSet {
    board[cell].pencil | board[cell].center
}

/// The cells whose marks are evidently meant as all their candidates, and not as a few notes.
///
/// Marks count as full lists when they cover nearly every empty cell and hold at least half of what the
/// digits
/// on the board allow. A slip costs such lists an answer or two, where notes leave many out.
pub(super) fn listed_cells(board: &Board, solution: Option<&Grid>) -> CellSet {
    let grid = board.grid();
    let empty = !grid.filled();
    let marked = empty.filter(|cell| !marks(board, cell).is_empty());
    let (mut allowed, mut kept) = (0, 0);
    for cell in marked {
        let digits = grid.allowed_at(cell);
        allowed += digits.len();
        kept += (digits & marks(board, cell)).len();
    }
    let lacking = solution.map_or(0, |solution| lacking_answer(board, marked, solution).len());
    let are_lists =
        marked.len() * 10 >= empty.len() * 9 && kept * 2 >= allowed && lacking <= 3 + marked.len() / 8;
    if are_lists { marked } else { CellSet::EMPTY }
}

fn lacking_answer(board: &Board, cells: CellSet, solution: &Grid) -> CellSet {
    cells.filter(|cell| solution[cell].is_some_and(|answer| !marks(board, cell).contains(answer)))
}
