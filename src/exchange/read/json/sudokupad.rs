//! SudokuPad's own JSON, whose keys come in full or abbreviated.

use super::cells::{cells_of, digit, has_object_cells};
use super::object::JsonObject;
use super::rules::refuse_rules;
use super::syntax::Json;
use crate::exchange::error::{Fault, VariantSign};
use crate::exchange::imported::Imported;
use crate::exchange::read::characters::mentions;
use crate::grid::{Cell, CellSet, Grid, HouseKind, MarkedGrid};

/// The keys of what only a variant draws, in full and abbreviated.
const DRAWINGS: [(&str, &str); 5] =
    [("lines", "l"), ("arrows", "a"), ("overlays", "o"), ("underlays", "u"), ("foglight", "foglight")];

/// Rules that are not drawn, and show only in the metadata.
const HIDDEN_RULES: &[&str] = &["antiknight", "antiking", "nonconsecutive"];

pub fn recognizes(object: &JsonObject) -> bool {
    ["regions", "re", "cellSize", "cs"].iter().any(|key| object.has(key))
        && ["cells", "ce"].iter().any(|key| has_object_cells(object.get(key)))
}

pub fn read(puzzle: Json) -> Result<Imported, Fault> {
    let cells = cells_of(puzzle.get_any(&["cells", "ce"]))?;
    if let Some((name, _)) = DRAWINGS.iter().find(|&&(name, short)| puzzle.get_any(&[name, short]).is_set()) {
        return Err(Fault::named_variant(name));
    }
    if !puzzle.get_any(&["regions", "re"]).items().all(is_box) {
        return Err(Fault::Variant(VariantSign::IrregularRegions));
    }
    let metadata = puzzle.get("metadata");
    refuse_rules(metadata, |key| mentions(key, HIDDEN_RULES))?;
    let mut title = metadata.get_any(&["title", "t"]).text();
    // A cage without cells is a note, such as `title: Lunch break`.
    for cage in puzzle.get_any(&["cages", "ca"]).items() {
        if cage.get_any(&["cells", "ce"]).is_set() {
            return Err(Fault::Variant(VariantSign::Cages));
        }
        match cage.get_any(&["value", "v"]).text().split_once(':') {
            Some((name, _)) if mentions(name, HIDDEN_RULES) => return Err(Fault::named_variant(name)),
            Some(("title", text)) => title = text.into(),
            _ => {}
        }
    }
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for (cell, item) in cells {
        board.givens[cell] = digit(cell, item.get_any(&["value", "v"]))?;
    }
    Ok(Imported::from_board(board).titled(&title))
}

fn is_box(region: Json) -> bool {
    let cells: Option<CellSet> = region.items().map(cell_at).collect();
    HouseKind::Box.houses().any(|house| Some(house.cells()) == cells)
}

/// `[row, column]`, each from 0.
fn cell_at(pair: Json) -> Option<Cell> {
    let mut indexes = pair.items();
    let row = indexes.next()?.number()?;
    let column = indexes.next()?.number()?;
    (row < 9 && column < 9).then(|| Cell::at(row as usize, column as usize))
}
