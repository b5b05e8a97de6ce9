//! The ipuz format.

use super::cells::{cells_of, digit};
use super::object::JsonObject;
use super::rules::refuse_rules;
use super::syntax::Json;
use crate::exchange::error::{Fault, VariantSign};
use crate::exchange::imported::Imported;
use crate::exchange::read::raw_cell::digits_in;
use crate::grid::{Cell, Grid, MarkedGrid};

pub fn recognizes(object: &JsonObject) -> bool {
    let names_ipuz = |key| object.get(key).text().contains("ipuz.org");
    object.has("puzzle") && (names_ipuz("kind") || names_ipuz("version"))
}

pub fn read(ipuz: Json) -> Result<Imported, Fault> {
    refuse_variant(ipuz)?;
    let empty = ipuz.get("empty").text();
    let digit_in = |cell: Cell, item: Json, keys: &[&str]| {
        let value = if item.is_object() { item.get_any(keys) } else { item };
        if value.text() == empty { Ok(None) } else { digit(cell, value) }
    };
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for (cell, item) in cells_of(ipuz.get("puzzle"))? {
        board.givens[cell] = digit_in(cell, item, &["given", "value"])?;
    }
    for (cell, item) in cells_of(ipuz.get("saved")).unwrap_or_default() {
        if board.givens[cell].is_none() {
            board[cell].entry = digit_in(cell, item, &["guess", "value"]).unwrap_or_default();
            let marks = if item.is_array() { item } else { item.get("hints") };
            board[cell].pencil = digits_in(&marks.text());
        }
    }
    Ok(Imported::from_board(board).titled(&ipuz.get("title").text()))
}

fn refuse_variant(ipuz: Json) -> Result<(), Fault> {
    // A kind is an address such as `http://ipuz.org/sudoku#1`.
    for kind in ipuz.get("kind").items().map(Json::text) {
        let Some((_, path)) = kind.split_once("ipuz.org/") else { continue };
        let name = path.split_once('#').map_or(path, |(name, _version)| name);
        if name != "sudoku" {
            return Err(Fault::named_variant(name));
        }
    }
    refuse_rules(ipuz, |key| matches!(key, "cages" | "zones" | "diagonals"))?;
    if ipuz.get("boxes").text() == "false" {
        return Err(Fault::Variant(VariantSign::NoBoxes));
    }
    Ok(())
}
