//! The JSON inside an f-puzzles link.

use super::cells::{cells_of, digit, has_object_cells};
use super::notes::{PuzzleNotes, has_real_cage};
use super::object::JsonObject;
use super::rules::{refuse_rules, refuse_rules_for_shading};
use super::syntax::Json;
use crate::exchange::error::{Fault, VariantSign};
use crate::exchange::imported::Imported;
use crate::exchange::read::raw_cell::digits_in;
use crate::grid::{Grid, HouseKind, MarkedGrid};

/// New rules keep appearing, so anything else is taken for one.
const HARMLESS_KEYS: [&str; 10] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "metadata",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];

pub fn recognizes(object: &JsonObject) -> bool {
    object.has("size") && has_object_cells(object.get("grid"))
}

pub fn read(puzzle: Json) -> Result<Imported, Fault> {
    let cells = cells_of(puzzle.get("grid"))?;
    let cages = puzzle.get("cage");
    refuse_rules(puzzle, |key| key != "cage" && !HARMLESS_KEYS.contains(&key))?;
    if has_real_cage(cages) {
        return Err(Fault::named_variant("cage"));
    }
    let notes = PuzzleNotes::read(puzzle, cages)?;
    if cells.iter().any(|&(_, item)| is_shaded(item)) {
        refuse_rules_for_shading(&notes.rules)?;
    }
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for (cell, item) in cells {
        refuse_rules(item, |key| key == "givenPencilMarks")?;
        let region = item.get("region");
        if !region.is_missing() && region.number() != Some(cell.house(HouseKind::Box).offset() as u32) {
            return Err(Fault::Variant(VariantSign::IrregularRegions));
        }
        let value = digit(cell, item.get("value"))?;
        if value.is_some() && item.get("given").is_set() {
            board.givens[cell] = value;
        } else {
            board[cell].entry = value;
            board[cell].pencil = digits_in(&item.get("cornerPencilMarks").text());
            board[cell].center = digits_in(&item.get("centerPencilMarks").text());
        }
    }
    let title = puzzle.get("title");
    Ok(Imported::from_board(board).titled(&if title.is_set() { title.text() } else { notes.title }))
}

fn is_shaded(item: Json) -> bool {
    let is_color = |value: Json| value.is_set() && !value.text().eq_ignore_ascii_case("#ffffff");
    item.members().any(|(key, value)| matches!(key, "c" | "cArray" | "highlight") && is_color(value))
}
