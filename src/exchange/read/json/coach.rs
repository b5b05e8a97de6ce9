//! The JSON inside a sudoku.coach state code.

use super::object::JsonObject;
use super::rules::refuse_rules;
use super::syntax::Json;
use crate::exchange::error::Fault;
use crate::exchange::imported::Imported;
use crate::exchange::read::progress::set_entries;
use crate::exchange::read::raw_grid::board_of_chars;
use crate::grid::{Cell, DigitSet};

pub fn recognizes(object: &JsonObject) -> bool {
    object.has("givenDigits")
}

pub fn read(state: Json) -> Result<Imported, Fault> {
    if let Some(side) = state.get("gridSize").number()
        && side != 9
    {
        return Err(Fault::Size(side as usize));
    }
    refuse_rules(state, |key| matches!(key, "givenConstraints" | "regions"))?;
    let mut board = board_of_chars(&state.get("givenDigits").text())?;
    if let Ok(entries) = board_of_chars(&state.get("userDigits").text()) {
        set_entries(&mut board, &entries.givens);
    }
    // Masks are joined by dashes, and bit 1 stands for the digit 1.
    let masks = state.get("userCellCandidates").text();
    for (cell, mask) in Cell::all().zip(masks.split('-')) {
        if board.givens[cell].is_none() {
            board[cell].pencil = DigitSet::from_bits(mask.parse::<u32>().unwrap_or_default() as u16 >> 1);
        }
    }
    Ok(Imported::from_board(board))
}
