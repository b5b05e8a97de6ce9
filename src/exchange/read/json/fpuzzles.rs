//! The JSON inside an f-puzzles link.

use super::board::digit;
use super::syntax::Json;
use super::{cells_of, refuse_rules};
use crate::exchange::Imported;
use crate::exchange::error::Fault;
use crate::exchange::read::marks::digits_in;
use crate::exchange::read::snip::Snip;
use crate::grid::MarkedGrid;
use crate::grid::{Grid, HouseKind};

/// New rules keep appearing, so anything else is taken for one.
const HARMLESS_KEYS: [&str; 9] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];

pub fn read(puzzle: Json) -> Result<Imported, Fault> {
    let cells = cells_of(puzzle.get(&["grid"]))?;
    refuse_rules(puzzle, &|key| !HARMLESS_KEYS.contains(&key))?;
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for (cell, item) in cells {
        refuse_rules(item, &|key| key == "givenPencilMarks")?;
        let region = item.get(&["region"]);
        if !region.is_missing()
            && region.text().number(10) != Some(cell.house(HouseKind::Box).offset() as u32)
        {
            return Err(Fault::Variant(crate::exchange::error::VariantSign::IrregularRegions));
        }
        let value = digit(cell, item.get(&["value"]))?;
        if value.is_some() && item.get(&["given"]).is_set() {
            board.givens[cell] = value;
        } else {
            board[cell].entry = value;
            board[cell].pencil = digits_in(&item.get(&["cornerPencilMarks"]).text());
            board[cell].center = digits_in(&item.get(&["centerPencilMarks"]).text());
        }
    }
    Ok(Imported::from_board(board).titled(&puzzle.get(&["title"]).text()))
}
