//! SudokuPad's own JSON, whose keys come in full or abbreviated.

use super::cells::{cell_at, cells_of, digit, has_object_cells};
use super::notes::{PuzzleNotes, has_real_cage};
use super::object::JsonObject;
use super::syntax::Json;
use crate::exchange::error::{Fault, VariantSign};
use crate::exchange::imported::Imported;
use crate::exchange::read::raw_cell::digits_in;
use crate::grid::{CellSet, Grid, HouseKind, MarkedGrid};

/// The keys of what only a variant draws, in full and abbreviated.
const DRAWINGS: [(&str, &str); 5] =
    [("lines", "l"), ("arrows", "a"), ("overlays", "o"), ("underlays", "u"), ("foglight", "foglight")];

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
    let global = puzzle.get("global");
    if global.is_set() {
        return Err(Fault::named_variant(&if global.is_array() {
            global.first().text()
        } else {
            "global".into()
        }));
    }
    let cages = puzzle.get_any(&["cages", "ca"]);
    if has_real_cage(cages) {
        return Err(Fault::Variant(VariantSign::Cages));
    }
    let notes = PuzzleNotes::read(puzzle, cages)?;
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for (cell, item) in cells {
        board.givens[cell] = digit(cell, item.get_any(&["value", "v"]))?;
        if board.givens[cell].is_none() {
            board[cell].pencil = digits_in(&item.get_any(&["pencilMarks", "pencilmarks"]).text());
            board[cell].center = digits_in(&item.get_any(&["centremarks", "candidates"]).text());
        }
    }
    Ok(Imported::from_board(board).titled(&notes.title))
}

fn is_box(region: Json) -> bool {
    let cells: Option<CellSet> = region.items().map(cell_at).collect();
    HouseKind::Box.houses().any(|house| Some(house.cells()) == cells)
}
