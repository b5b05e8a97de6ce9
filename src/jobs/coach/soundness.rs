//! Whether a board can still be finished, given its solution. This links no solver and no technique.

use crate::game::Board;
use crate::grid::{Candidate, Cell, CellSet, DigitSet, Grid};

/// Whether every entry is right, and no full list of marks lacks its cell's answer.
pub fn is_sound(board: &Board, solution: &Grid) -> bool {
    wrong_entries(board, solution).is_empty() && missing_marks(board, solution).is_empty()
}

pub(super) fn wrong_entries(board: &Board, solution: &Grid) -> Vec<Candidate> {
    let entries = Cell::all().filter_map(|cell| Some(Candidate::new(cell, board[cell].entry?)));
    entries.filter(|entry| solution[entry.cell] != Some(entry.digit)).collect()
}

pub(super) fn missing_marks(board: &Board, solution: &Grid) -> Vec<Candidate> {
    let answers = listed_cells(board).iter().filter_map(|cell| Some(Candidate::new(cell, solution[cell]?)));
    answers.filter(|answer| !marks(board, answer.cell).contains(answer.digit)).collect()
}

pub(super) fn marks(board: &Board, cell: Cell) -> DigitSet {
    board[cell].pencil | board[cell].center
}

/// The cells whose marks are evidently meant as all their candidates, and not as a few notes.
///
/// Marks count as full lists once they cover nearly every empty cell, and hold at least half of what the
/// digits on the board allow there.
pub(super) fn listed_cells(board: &Board) -> CellSet {
    let grid = board.grid();
    let empty = !grid.filled();
    let marked = empty.filter(|cell| !marks(board, cell).is_empty());
    let (mut allowed, mut kept) = (0, 0);
    for cell in marked {
        let digits = grid.allowed_at(cell);
        allowed += digits.len();
        kept += (digits & marks(board, cell)).len();
    }
    let is_full = marked.len() * 10 >= empty.len() * 9 && kept * 2 >= allowed;
    if is_full { marked } else { CellSet::EMPTY }
}
