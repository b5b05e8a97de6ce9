//! LibreSudoku's backup: a list of boards, and apart from it the games under way on them.

use std::collections::BTreeMap;

use super::object::JsonObject;
use super::record::refuse_variant;
use super::syntax::Json;
use crate::exchange::error::Fault;
use crate::exchange::imported::Imported;
use crate::exchange::read::progress::set_entries;
use crate::exchange::read::raw_grid::board_of_chars;
use crate::grid::{Cell, Digit};

pub fn recognizes(object: &JsonObject) -> bool {
    object.has("savedGames") && !object.get("boards").first().get("initialBoard").is_missing()
}

/// Each board's record, and its puzzle.
pub fn read<'a>(backup: &JsonObject<'a>) -> Vec<(Json<'a>, Result<Imported, Fault>)> {
    let mut games: BTreeMap<String, Json> =
        backup.get("savedGames").items().map(|game| (game.get("uid").text(), game)).collect();
    let with_game = |record: Json<'a>| {
        let game = games.remove(&record.get("uid").text()).unwrap_or_default();
        (record, read_board(record, game))
    };
    backup.get("boards").items().map(with_game).collect()
}

fn read_board(record: Json, game: Json) -> Result<Imported, Fault> {
    refuse_variant(&JsonObject::of(record))?;
    let mut board = board_of_chars(&record.get("initialBoard").text())?;
    if let Ok(state) = board_of_chars(&game.get("currentBoard").text()) {
        set_entries(&mut board, &state.givens);
    }
    for (cell, digit) in game.get("notes").text().split(';').filter_map(mark) {
        if board.givens[cell].is_none() {
            board[cell].pencil.insert(digit);
        }
    }
    Ok(Imported::from_board(board))
}

/// `row,column,digit`, with the first two from 0.
fn mark(note: &str) -> Option<(Cell, Digit)> {
    let &[row @ b'0'..=b'8', b',', column @ b'0'..=b'8', b',', digit] = note.as_bytes() else { return None };
    Some((Cell::at((row - b'0').into(), (column - b'0').into()), Digit::from_char(digit.into())?))
}
