//! The JSON inside a sudoku.coach state code.

use super::object::JsonObject;
use super::rules::refuse_rules;
use super::syntax::Json;
use crate::exchange::error::{Container, Fault};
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
    let (in_cell, in_box) = (marks(state.get("userCellCandidates")), marks(state.get("userBoxCandidates")));
    // A player who keeps one kind of mark gets the usual kind.
    let (pencil, center) = if in_box.is_empty() { (in_cell, in_box) } else { (in_box, in_cell) };
    let givens = board.givens;
    for (cell, digits) in pencil.into_iter().filter(|&(cell, _)| givens[cell].is_none()) {
        board[cell].pencil = digits;
    }
    for (cell, digits) in center.into_iter().filter(|&(cell, _)| givens[cell].is_none()) {
        board[cell].center = digits;
    }
    Ok(Imported::from_board(board))
}

/// The cells that have marks. Their masks are joined by dashes, and bit 1 stands for the digit 1.
fn marks(masks: Json) -> Vec<(Cell, DigitSet)> {
    let digits = |mask: &str| DigitSet::from_bits(mask.parse::<u32>().unwrap_or_default() as u16 >> 1);
    Cell::all().zip(masks.text().split('-').map(digits)).filter(|(_, digits)| !digits.is_empty()).collect()
}

/// A whole game's history has each state as a string under `a`, and the index of the present one under `i`.
pub fn recognizes_history(object: &JsonObject) -> bool {
    let first = object.get("a").first();
    object.has("i") && first.is_string() && first.text().contains("givenDigits")
}

pub fn read_history(history: &JsonObject) -> Result<Imported, Fault> {
    let present = history.get("i").number().and_then(|index| history.get("a").items().nth(index as usize));
    read(Json::parse(&present.ok_or(Fault::Damaged(Container::Json))?.text())?)
}
