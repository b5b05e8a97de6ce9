//! Finds the grids in a block of rows, by setting aside in turn what is not theirs: rules, titles, padding
//! rows, label columns and padding columns.

use std::ops::Range;

use super::padding::{Misfit, own_indexes};
use super::row::{DrawnRow, RULE_CHARACTERS, counts_up};
use super::short_rows;
use crate::exchange::error::{Fault, ReadError};
use crate::exchange::read::raw_cell::RawCell;
use crate::exchange::read::raw_grid::RawGrid;

/// At each end of a block.
const MAX_TITLE_ROWS: usize = 2;

/// How many rows are asked for the block's width.
const WIDTH_SAMPLE_ROWS: usize = 16;

pub struct LocatedGrid {
    pub grid: RawGrid,
    /// The number of the line of text where it starts.
    pub first_line: u64,
}

/// The grids that these rows make. There is at least one row.
pub fn grids(block: &[DrawnRow]) -> Result<Vec<LocatedGrid>, ReadError> {
    let restored = short_rows::restored(block)?.or_else(|| without_final_commas(block));
    let rows = without_rules(restored.as_deref().unwrap_or(block));
    if rows.iter().all(|row| row.may_be_padding()) {
        return Err(Fault::NoPuzzle.at(block[0].line_number));
    }
    let width = usual_width(&rows);
    let error = match grids_of_width(&rows, width) {
        // Beside an empty row, a header could pass for the first of nine.
        Ok(_) if rows[0].may_be_header() && !rows.len().is_multiple_of(9) => {
            Fault::AmbiguousRows.at(rows[0].line_number)
        }
        Ok(grids) => return Ok(grids),
        Err(error) => error,
    };
    let Some(untitled) = without_titles(&rows, width) else { return Err(error) };
    // Where nine rows are left they are the grid, and a fault is best told in their terms.
    grids_of_width(untitled, width).map_err(|within| if untitled.len() == 9 { within } else { error })
}

/// A program's list may end any row with a comma, which is no cell where blanks are written out.
fn without_final_commas(rows: &[DrawnRow]) -> Option<Vec<DrawnRow>> {
    let has_final_comma = |row: &DrawnRow| row.cells.iter().position(|cell| cell.is_empty()) == Some(9);
    let has_inner_empty = |row: &DrawnRow| row.cells.iter().rev().skip(1).any(|cell| cell.is_empty());
    if rows.iter().filter(|row| has_final_comma(row)).count() * 2 <= rows.len()
        || rows.iter().any(has_inner_empty)
    {
        return None;
    }
    let mut rows = rows.to_vec();
    for row in &mut rows {
        row.cells.pop_if(|last| last.is_empty());
    }
    Some(rows)
}

/// A row of dashes is a rule, unless the grid writes its blanks so.
fn without_rules(rows: &[DrawnRow]) -> Vec<&DrawnRow> {
    let is_used_as_blank =
        |character| rows.iter().any(|row| row.has_digits() && row.cells.contains(&RawCell::Blank(character)));
    let only_in_rules: Vec<char> =
        RULE_CHARACTERS.into_iter().filter(|&character| !is_used_as_blank(character)).collect();
    let is_rule =
        |row: &DrawnRow| row.rule_character().is_some_and(|character| only_in_rules.contains(&character));
    rows.iter().filter(|row| !is_rule(row)).collect()
}

/// The width of the most rows, going by the first few. A tie goes to the later row.
fn usual_width(rows: &[&DrawnRow]) -> usize {
    let sample = &rows[..rows.len().min(WIDTH_SAMPLE_ROWS)];
    let rows_of_width = |width| sample.iter().filter(|row| row.width() == width).count();
    sample.iter().map(|row| row.width()).max_by_key(|&width| rows_of_width(width)).unwrap_or_default()
}

/// Sets aside the rows at each end that look like a date, a number or a header, as long as nine are left.
/// `None` if one of them may be the grid's own.
fn without_titles<'a>(rows: &'a [&'a DrawnRow], width: usize) -> Option<&'a [&'a DrawnRow]> {
    let is_title = |row: &DrawnRow| row.width() != width || row.is_doubtful || row.may_be_header();
    let spare = rows.len().saturating_sub(9);
    let above = rows.iter().take(spare.min(MAX_TITLE_ROWS)).take_while(|row| is_title(row)).count();
    let spare = spare - above;
    let below = rows.iter().rev().take(spare.min(MAX_TITLE_ROWS)).take_while(|row| is_title(row)).count();
    let inner = &rows[above..rows.len() - below];

    // A row that is one cell off may be the grid's own, and an empty row must not take its place.
    let has_near_miss = rows.iter().any(|row| row.width().abs_diff(width) == 1 && !row.may_be_header());
    let has_empty_edge = inner.first()?.may_be_padding() || inner.last()?.may_be_padding();
    let needs_empty_rows = inner.iter().filter(|row| !row.may_be_padding()).count() < 9;
    if has_near_miss && has_empty_edge && needs_empty_rows { None } else { Some(inner) }
}

/// The grids in rows that have no titles among them, and so must all be of this width.
fn grids_of_width(rows: &[&DrawnRow], width: usize) -> Result<Vec<LocatedGrid>, ReadError> {
    let first_line = rows[0].line_number;
    // A large grid may have lost or gained a few rows on its way here.
    let is_square = rows.len() == width || (width >= 16 && rows.len().abs_diff(width) <= 4);
    let may_have_extras = rows.iter().any(|row| row.may_be_padding() || row.may_be_header());
    if is_square && width != 9 && !may_have_extras {
        return Err(Fault::Size(width).at(first_line));
    }
    for (index, row) in rows.iter().enumerate() {
        if width > 9 && row.width() != width {
            return Err(Fault::UnevenRow { columns: row.width(), usual: width }.at(row.line_number));
        }
        if width <= 9 && row.width() != 9 {
            return Err(Fault::RowWidth { row: index % 9 + 1, cells: row.width() }.at(row.line_number));
        }
    }

    let may_be_padding: Vec<bool> = rows.iter().map(|row| row.may_be_padding()).collect();
    let own = own_indexes(&may_be_padding).map_err(|misfit| match misfit {
        Misfit::Count(11..) if is_square && width > 9 => Fault::Size(width).at(first_line),
        Misfit::Count(count) => Fault::RowCount(count).at(first_line),
        Misfit::Ambiguous => Fault::AmbiguousRows.at(first_line),
    })?;
    let own_rows: Vec<&DrawnRow> = own.into_iter().map(|index| rows[index]).collect();
    own_rows.chunks(9).map(|nine| grid_in(nine, width)).collect()
}

/// The grid in nine rows of this width.
fn grid_in(rows: &[&DrawnRow], width: usize) -> Result<LocatedGrid, ReadError> {
    let first_line = rows[0].line_number;
    let columns = own_columns(rows, width).map_err(|fault| fault.at(first_line))?;
    let mut cells: Vec<RawCell> =
        rows.iter().flat_map(|row| columns.iter().map(|&index| row.cells[index])).collect();
    // A plus before every row is a list's or a patch's, and marks no entry.
    if rows.iter().all(|row| row.starts_with_plus)
        && cells.iter().step_by(9).any(|cell| cell.digit().is_none())
    {
        for first in cells.iter_mut().step_by(9) {
            *first = first.digit().map_or(*first, RawCell::Digit);
        }
    }
    let grid = RawGrid::new(&cells).map_err(|fault| match fault {
        Fault::Character(cell, _) | Fault::Number(cell) => fault.at(rows[cell.row_index()].line_number),
        _ => fault.at(first_line),
    })?;
    Ok(LocatedGrid { grid, first_line })
}

/// The indexes of the nine columns that are neither labels nor padding.
fn own_columns(rows: &[&DrawnRow], width: usize) -> Result<Vec<usize>, Fault> {
    let unlabeled = between_labels(rows, width);
    let may_be_padding: Vec<bool> =
        unlabeled.clone().map(|index| may_be_padding_column(rows, index)).collect();
    match own_indexes(&may_be_padding) {
        Ok(own) if own.len() == 9 => Ok(own.into_iter().map(|index| unlabeled.start + index).collect()),
        Ok(_) | Err(Misfit::Count(_)) => Err(Fault::ColumnCount(unlabeled.len())),
        Err(Misfit::Ambiguous) => Err(Fault::AmbiguousColumns),
    }
}

/// The columns without label columns at either side, as long as nine are left.
fn between_labels(rows: &[&DrawnRow], width: usize) -> Range<usize> {
    let mut columns = 0..width;
    while columns.len() > 9 && is_label_column(rows, columns.start) {
        columns.start += 1;
    }
    if columns.len() > 9 && is_label_column(rows, width - 1) {
        columns.end -= 1;
    }
    if columns.len() == 10 && is_list_sign_column(rows, columns.start) {
        columns.start += 1;
    }
    columns
}

/// Whether the column has letters or words and nothing else, or numbers the rows.
fn is_label_column(rows: &[&DrawnRow], index: usize) -> bool {
    let is_words = column(rows, index).any(RawCell::is_foreign)
        && column(rows, index).all(|cell| cell.is_foreign() || cell.is_empty());
    is_words || counts_up(column(rows, index))
}

/// Whether the column is the dot or dash after a list's numbers, or else bullets unlike the grid's blanks.
fn is_list_sign_column(rows: &[&DrawnRow], index: usize) -> bool {
    let sign = rows[0].cells[index];
    let is_only_here = || rows.iter().all(|row| !row.cells[index + 1..].contains(&sign));
    matches!(sign, RawCell::Blank('.' | '-'))
        && column(rows, index).all(|cell| cell == sign)
        && (index > 0 || is_only_here())
}

/// Whether the column is empty, or a wall of stars.
fn may_be_padding_column(rows: &[&DrawnRow], index: usize) -> bool {
    column(rows, index).all(RawCell::is_empty) || column(rows, index).all(|cell| cell == RawCell::Blank('*'))
}

fn column(rows: &[&DrawnRow], index: usize) -> impl Iterator<Item = RawCell> + Clone {
    rows.iter().map(move |row| row.cells[index])
}
