//! GNOME Sudoku's saved game, which lists only the cells that have something in them.

use super::cells::{cell_at, digit};
use super::object::JsonObject;
use crate::exchange::error::{Container, Fault};
use crate::exchange::imported::Imported;
use crate::exchange::read::raw_cell::digits_in;
use crate::grid::{Grid, MarkedGrid};

pub fn recognizes(object: &JsonObject) -> bool {
    let first = object.get("cells").first();
    first.get("position").is_array() && !first.get("fixed").is_missing()
}

pub fn read(game: &JsonObject) -> Result<Imported, Fault> {
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for item in game.get("cells").items() {
        let cell = cell_at(item.get("position")).ok_or(Fault::Damaged(Container::Json))?;
        let value = digit(cell, item.get("value"))?;
        if item.get("fixed").is_set() {
            board.givens[cell] = value;
            board[cell] = Default::default();
        } else if board.givens[cell].is_none() {
            board[cell].entry = value;
            board[cell].pencil = digits_in(&item.get("earmarks").text());
        }
    }
    Ok(Imported::from_board(board))
}
