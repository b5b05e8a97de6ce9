//! The ipuz format.

use super::board::digit;
use super::syntax::Json;
use super::{cells_of, refuse_rules};
use crate::exchange::Imported;
use crate::exchange::error::Fault;
use crate::exchange::read::snip::Snip;
use crate::grid::MarkedGrid;
use crate::grid::{Cell, Grid};

pub fn read(ipuz: Json) -> Result<Imported, Fault> {
    for kind in ipuz.get(&["kind"]).items().map(Json::text) {
        match kind.cut("ipuz.org/").and_then(|(_, path)| path.pieces("#").next()) {
            None | Some("sudoku") => {}
            Some(other) => return Err(Fault::named_variant(other)),
        }
    }
    refuse_rules(ipuz, &|key| matches!(key, "cages" | "zones" | "diagonals"))?;
    if ipuz.get(&["boxes"]).text() == "false" {
        return Err(Fault::Variant(crate::exchange::error::VariantSign::NoBoxes));
    }
    let empty = ipuz.get(&["empty"]).text();
    let digit_in = |cell: Cell, item: Json, keys: &[&str]| {
        let value = if item.is_object() { item.get(keys) } else { item };
        if value.text() == empty { Ok(None) } else { digit(cell, value) }
    };
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for (cell, item) in cells_of(ipuz.get(&["puzzle"]))? {
        board.givens[cell] = digit_in(cell, item, &["given", "value"])?;
    }
    for (cell, item) in cells_of(ipuz.get(&["saved"])).unwrap_or_default() {
        if board.givens[cell].is_none() {
            board[cell].entry = digit_in(cell, item, &["guess", "value"]).unwrap_or_default();
        }
    }
    Ok(Imported::from_board(board).titled(&ipuz.get(&["title"]).text()))
}
