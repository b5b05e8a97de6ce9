//! A board as nine arrays, 81 values, nine strings or one string.
//!
//! Each reader gives `None` for a value that is nothing like a board, and a fault for one that was meant for it.

use super::cells::{cells_of, has_plain_cells, present_items, raw_cell};
use super::syntax::Json;
use crate::exchange::error::Fault;
use crate::exchange::limits::MAX_CELLS;
use crate::exchange::read::characters::plain;
use crate::exchange::read::one_line;
use crate::exchange::read::raw_cell::{RawCell, count_foreign};
use crate::exchange::read::raw_grid::{RawGrid, board_of_cells};
use crate::exchange::read::split::cells_in;
use crate::grid::MarkedGrid;

/// The side of the smallest grid that is recognized, if only to be refused.
const SMALLEST_SIDE: usize = 4;

/// A shorter list of values is too common to be taken for a grid.
const SHORTEST_FLAT_BOARD: usize = 36;

/// The length of `null`. A longer string is a row.
const LONGEST_CELL_VALUE: usize = 4;

/// One more than the largest grid has.
const MAX_ROW_STRINGS: usize = 26;

pub fn read(json: Json) -> Result<Option<MarkedGrid>, Fault> {
    if json.is_scalar() {
        return read_string(&plain(&json.text()));
    }
    if json.is_object() {
        return Ok(None);
    }
    let Some(first) = present_items(json).next() else { return Ok(None) };
    if first.is_array() {
        read_row_arrays(json)
    } else if first.is_scalar() && first.text().len() <= LONGEST_CELL_VALUE {
        read_flat_array(json)
    } else {
        read_row_strings(json)
    }
}

fn read_string(text: &str) -> Result<Option<MarkedGrid>, Fault> {
    if text.len() < SMALLEST_SIDE * SMALLEST_SIDE {
        return Ok(None);
    }
    if let Some(puzzle) = one_line::puzzles_in(text)?.first() {
        return Ok(Some(puzzle.board()));
    }
    match RawGrid::new(&cells_in(text)) {
        Ok(grid) => grid.board().map(Some),
        Err(_) => Ok(None),
    }
}

fn read_row_arrays(rows: Json) -> Result<Option<MarkedGrid>, Fault> {
    let first = present_items(rows).next().unwrap_or_default();
    let is_list_of_puzzles = has_at_least(SHORTEST_FLAT_BOARD, first.items())
        || first.items().any(|value| value.is_string() && value.text().len() >= 9);
    let is_grid = has_plain_cells(rows)
        && !is_list_of_puzzles
        && has_at_least(SMALLEST_SIDE, first.items())
        && has_at_least(SMALLEST_SIDE, present_items(rows));
    if !is_grid {
        return Ok(None);
    }
    let cells: Vec<RawCell> = cells_of(rows)?.into_iter().map(|(_, value)| raw_cell(value)).collect();
    board_of_cells(&cells).map(Some)
}

fn read_flat_array(values: Json) -> Result<Option<MarkedGrid>, Fault> {
    let is_list_of_puzzles = present_items(values)
        .take(SHORTEST_FLAT_BOARD)
        .any(|value| value.text().len() >= SHORTEST_FLAT_BOARD);
    if is_list_of_puzzles || !has_at_least(SHORTEST_FLAT_BOARD, present_items(values)) {
        return Ok(None);
    }
    let cells: Vec<RawCell> = present_items(values).take(MAX_CELLS).map(raw_cell).collect();
    board_of_cells(&cells).map(Some)
}

fn read_row_strings(strings: Json) -> Result<Option<MarkedGrid>, Fault> {
    let rows: Vec<Vec<RawCell>> = present_items(strings)
        .take(MAX_ROW_STRINGS)
        .take_while(|item| item.is_scalar())
        .map(|item| cells_in(&plain(&item.text())))
        .collect();
    // Most of a grid's nine rows must be right.
    if rows.iter().filter(|row| row.len() == 9 && count_foreign(row) == 0).count() < 5 {
        return Ok(None);
    }
    if let Some(index) = rows.iter().position(|row| row.len() != 9) {
        return Err(Fault::RowWidth { row: index + 1, cells: rows[index].len() });
    }
    board_of_cells(&rows.concat()).map(Some)
}

/// Counts no further than it must, since an array may be most of a large file.
fn has_at_least(count: usize, items: impl Iterator) -> bool {
    items.take(count).count() == count
}
