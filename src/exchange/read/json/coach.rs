//! The JSON inside a sudoku.coach state code.

use super::refuse_rules;
use super::syntax::Json;
use crate::exchange::Imported;
use crate::exchange::error::Fault;
use crate::exchange::read::marks::{board_of_chars, enter};
use crate::exchange::read::snip::Snip;
use crate::grid::{Cell, DigitSet};

pub fn read(state: Json) -> Result<Imported, Fault> {
    if let Some(side @ (..=8 | 10..)) = state.get(&["gridSize"]).text().number(10) {
        return Err(Fault::Size(side as usize));
    }
    refuse_rules(state, &|key| matches!(key, "givenConstraints" | "regions"))?;
    let mut board = board_of_chars(&state.get(&["givenDigits"]).text())?;
    if let Ok(entries) = board_of_chars(&state.get(&["userDigits"]).text()) {
        enter(&mut board, &entries.givens);
    }
    // Masks are joined by dashes, and bit 1 stands for the digit 1.
    let masks = state.get(&["userCellCandidates"]).text();
    for (cell, mask) in Cell::all().zip(masks.pieces("-")) {
        if board.givens[cell].is_none() {
            board[cell].pencil = DigitSet::from_bits(mask.number(10).unwrap_or_default() as u16 >> 1);
        }
    }
    Ok(Imported::from_board(board))
}
