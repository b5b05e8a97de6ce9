//! Nine arrays of nine, and the value of one cell.

use super::syntax::Json;
use crate::exchange::error::Fault;
use crate::exchange::limits::MAX_CELLS;
use crate::exchange::read::characters::plain;
use crate::exchange::read::raw_cell::RawCell;
use crate::grid::{Cell, Digit};

/// The items that were not left out, as a final comma leaves one out.
pub fn present_items(array: Json<'_>) -> impl Iterator<Item = Json<'_>> {
    array.items().filter(|item| !item.is_missing())
}

/// The 81 items of nine arrays of nine, each with its cell.
pub fn cells_of(rows: Json<'_>) -> Result<Vec<(Cell, Json<'_>)>, Fault> {
    let mut cells = Vec::new();
    let height = present_items(rows).count();
    for (index, row) in present_items(rows).enumerate() {
        let mut items: Vec<Json> = row.items().take(MAX_CELLS).collect();
        // A tenth item that is left out is only a final comma.
        if items.len() == 10 && items[9].is_missing() {
            items.pop();
        }
        match items.len() {
            9 if height == 9 => cells.extend(items),
            9 => return Err(Fault::RowCount(height)),
            width if width == height => return Err(Fault::Size(width)),
            width => return Err(Fault::RowWidth { row: index + 1, cells: width }),
        }
    }
    if cells.is_empty() { Err(Fault::NoPuzzle) } else { Ok(Cell::all().zip(cells).collect()) }
}

/// Whether the rows hold values, and not objects or left-out items as some sites' formats do.
pub fn has_plain_cells(rows: Json) -> bool {
    let first = rows.first().first();
    first.is_scalar() && !first.is_missing()
}

/// Whether these are rows in the manner of those sites.
pub fn has_object_cells(rows: Json) -> bool {
    rows.first().is_array() && !has_plain_cells(rows)
}

pub fn raw_cell(value: Json) -> RawCell {
    if value.is_missing() {
        // What stands where the value should is the next comma.
        return RawCell::Foreign(',');
    }
    match RawCell::of_word(plain(&value.text()).trim()) {
        RawCell::Candidates(_) => RawCell::Number,
        raw => raw,
    }
}

/// The digit that a cell's value stands for, if it is not missing or a blank.
pub fn digit(cell: Cell, value: Json) -> Result<Option<Digit>, Fault> {
    if value.is_missing() {
        return Ok(None);
    }
    match raw_cell(value) {
        RawCell::Foreign(character) => Err(Fault::Character(cell, character)),
        RawCell::Number => Err(Fault::Number(cell)),
        raw => Ok(raw.digit()),
    }
}

/// `[row, column]`, each from 0.
pub fn cell_at(pair: Json) -> Option<Cell> {
    let mut indexes = pair.items();
    let row = indexes.next()?.number()?;
    let column = indexes.next()?.number()?;
    (row < 9 && column < 9).then(|| Cell::at(row as usize, column as usize))
}
