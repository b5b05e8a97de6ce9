//! SudokuPad's own JSON, whose keys come in full or abbreviated.

use super::board::digit;
use super::syntax::Json;
use super::{cells_of, refuse_rules};
use crate::exchange::Imported;
use crate::exchange::error::Fault;
use crate::exchange::read::characters::mentions;
use crate::exchange::read::snip::Snip;
use crate::grid::MarkedGrid;
use crate::grid::{Cell, CellSet, Grid, HouseKind};

const DRAWINGS: [(&str, &str); 5] =
    [("lines", "l"), ("arrows", "a"), ("overlays", "o"), ("underlays", "u"), ("foglight", "foglight")];

/// Rules that are not drawn, and show only in the metadata.
const HIDDEN_RULES: &[&str] = &["antiknight", "antiking", "nonconsecutive"];

pub fn read(puzzle: Json) -> Result<Imported, Fault> {
    let cells = cells_of(puzzle.get(&["cells", "ce"]))?;
    if let Some((name, _)) = DRAWINGS.iter().find(|&&(name, short)| puzzle.get(&[name, short]).is_set()) {
        return Err(Fault::named_variant(name));
    }
    if !puzzle.get(&["regions", "re"]).items().all(is_box) {
        return Err(Fault::Variant(crate::exchange::error::VariantSign::IrregularRegions));
    }
    let metadata = puzzle.get(&["metadata"]);
    refuse_rules(metadata, &|key| mentions(key, HIDDEN_RULES))?;
    let mut title = metadata.get(&["title", "t"]).text();
    // A cage without cells is a note, such as `title: Lunch break`.
    for cage in puzzle.get(&["cages", "ca"]).items() {
        let note = cage.get(&["value", "v"]).text();
        match note.cut(":") {
            _ if cage.get(&["cells", "ce"]).is_set() => {
                return Err(Fault::Variant(crate::exchange::error::VariantSign::Cages));
            }
            Some((name, _)) if mentions(name, HIDDEN_RULES) => return Err(Fault::named_variant(name)),
            Some(("title", text)) => title = text.into(),
            _ => {}
        }
    }
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for (cell, item) in cells {
        board.givens[cell] = digit(cell, item.get(&["value", "v"]))?;
    }
    Ok(Imported::from_board(board).titled(&title))
}

/// A region lists its cells as `[row, column]`, each from 0.
fn is_box(region: Json) -> bool {
    let cell = |pair: Json| {
        let mut numbers =
            pair.items().map(|index| index.text().number(10).filter(|&it| it < 9).map(|it| it as u8 + 1));
        Cell::new(numbers.next()??, numbers.next()??)
    };
    let cells: Option<CellSet> = region.items().map(cell).collect();
    HouseKind::Box.houses().any(|house| Some(house.cells()) == cells)
}
