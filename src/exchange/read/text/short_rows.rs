//! A spreadsheet whose rows have lost their final empty cells, as when an editor strips the tabs at line ends.

use super::row::DrawnRow;
use crate::exchange::error::{Fault, ReadError};
use crate::exchange::read::raw_cell::RawCell;
use crate::exchange::read::raw_grid::has_no_clash;

/// The rows with those cells put back. `None` if they are not such a sheet.
pub fn restored(rows: &[DrawnRow]) -> Result<Option<Vec<DrawnRow>>, ReadError> {
    let is_stripped = |row: &DrawnRow| {
        row.width() <= 9
            && matches!(row.cells.last(), Some(RawCell::Digit(_)))
            && row.cells.iter().all(|cell| matches!(cell, RawCell::Empty | RawCell::Digit(_)))
    };
    let has_empty_cells = || rows.iter().any(|row| row.cells.contains(&RawCell::Empty));
    if !rows.len().is_multiple_of(9) || !rows.iter().all(is_stripped) || !has_empty_cells() {
        return Ok(None);
    }
    let Some(index) = rows.iter().position(|row| row.width() < 9) else { return Ok(None) };

    let mut whole = rows.to_vec();
    whole.iter_mut().for_each(|row| row.cells.resize(9, RawCell::Empty));
    let cells: Vec<RawCell> = whole.iter().flat_map(|row| row.cells.iter().copied()).collect();
    // One short row may be a slip. With no full row, or none that starts empty, the starts may be lost instead.
    let is_sure = rows.iter().filter(|row| row.width() < 9).count() > 1
        && rows.iter().any(|row| row.width() == 9)
        && rows.iter().any(|row| row.cells[0].is_empty())
        && cells.chunks(81).all(has_no_clash);
    if is_sure {
        return Ok(Some(whole));
    }
    Err(Fault::AmbiguousShortRow { row: index % 9 + 1, cells: rows[index].width() }
        .at(rows[index].line_number))
}
