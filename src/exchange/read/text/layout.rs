//! Which of a block's rows and columns are a grid's own, and which are labels, titles or padding.

use super::row::Row;
use crate::exchange::ReadError;
use crate::exchange::error::Fault;
use crate::exchange::read::marks::{Mark, Marks, tally};

/// A grid, and the line where it starts.
pub type Placed = (Marks, u64);

/// The grids that these rows make. There is at least one row.
pub fn grids(rows: &[Row]) -> Result<Vec<Placed>, ReadError> {
    // A row of dashes is a rule, unless the grid writes its blanks so.
    let is_used = |blank| rows.iter().any(|row| row.has_digits() && row.marks.contains(&Mark::Blank(blank)));
    let unused: Vec<char> = ['-', '*', '_'].into_iter().filter(|&blank| !is_used(blank)).collect();
    let kept: Vec<&Row> =
        rows.iter().filter(|row| !row.filler().is_some_and(|it| unused.contains(&it))).collect();
    if !kept.iter().any(|row| row.has_digits() || !may_be_padding(row)) {
        return Err(Fault::NoPuzzle.at(rows[0].line));
    }
    let width = usual_width(&kept);
    let untitled = || exact_grids(without_titles(&kept, width)?, width).ok();
    match exact_grids(&kept, width) {
        // Beside an empty row, a header could pass for the first of nine.
        Ok(_) if !kept.len().is_multiple_of(9) && numbers_columns(kept[0]) => {
            untitled().ok_or(Fault::AmbiguousRows.at(kept[0].line))
        }
        Ok(grids) => Ok(grids),
        Err(error) => untitled().ok_or(error),
    }
}

/// Whether the row shows nothing that a spacer or a rule would not.
#[inline(never)]
pub fn may_be_padding(row: &Row) -> bool {
    row.filler().is_some() || tally(&row.marks, &|mark| mark != Mark::Void) == 0
}

/// Whether the row counts from 1 to 9 or from 0 to 8, as a header would.
#[inline(never)]
pub fn numbers_columns(row: &Row) -> bool {
    counts_up(&mut row.marks.iter().copied().filter(|&mark| mark != Mark::Void))
}

#[inline(never)]
fn counts_up(marks: &mut dyn Iterator<Item = Mark>) -> bool {
    let marks: Vec<Mark> = marks.collect();
    marks == Mark::of_chars("123456789") || marks == Mark::of_chars("012345678")
}

/// The width of the most rows, going by the first few.
fn usual_width(rows: &[&Row]) -> usize {
    let widths = rows.iter().take(16).map(|row| row.marks.len());
    widths.clone().max_by_key(|&width| widths.clone().filter(|&it| it == width).count()).unwrap_or_default()
}

/// Sets aside up to two rows at each end that look like a date, a number or a header.
fn without_titles<'a>(rows: &'a [&'a Row], width: usize) -> Option<&'a [&'a Row]> {
    let is_title = |row: &&&Row| row.marks.len() != width || row.is_doubtful || numbers_columns(row);
    let spare = rows.len().saturating_sub(9);
    let above = rows.iter().take(spare.min(2)).take_while(is_title).count();
    let below = rows.iter().rev().take((spare - above).min(2)).take_while(is_title).count();
    let inner = &rows[above..rows.len() - below];
    // One that is a cell off may be the grid's own, and an empty row must not take its place.
    let is_near_miss = |row: &&Row| row.marks.len().abs_diff(width) == 1 && !numbers_columns(row);
    let has_empty_edge = may_be_padding(inner[0]) || may_be_padding(inner[inner.len() - 1]);
    let is_full = inner.iter().filter(|row| !may_be_padding(row)).count() >= 9;
    (is_full || !has_empty_edge || !rows.iter().any(is_near_miss)).then_some(inner)
}

fn exact_grids(rows: &[&Row], width: usize) -> Result<Vec<Placed>, ReadError> {
    let first_line = rows[0].line;
    let is_square = rows.len() == width || (width >= 16 && rows.len().abs_diff(width) <= 4);
    if is_square && width != 9 && !rows.iter().any(|row| may_be_padding(row) || numbers_columns(row)) {
        return Err(Fault::Size(width).at(first_line));
    }
    if let Some(index) = rows.iter().position(|row| row.marks.len() != width || width < 9) {
        let (row, cells) = (index % 9 + 1, rows[index].marks.len());
        return Err(Fault::RowWidth { row, cells }.at(rows[index].line));
    }
    let padding: Vec<bool> = rows.iter().map(|row| may_be_padding(row)).collect();
    let own = own_lines(&padding).map_err(|count| match count {
        Some(count) if is_square && width > 9 && count > 10 => Fault::Size(width).at(first_line),
        Some(count) => Fault::RowCount(count).at(first_line),
        None => Fault::AmbiguousRows.at(first_line),
    })?;
    let rows: Vec<&Row> = own.into_iter().map(|index| rows[index]).collect();
    rows.chunks(9).map(|rows| grid(rows, width)).collect()
}

/// The grid in nine rows of one width.
fn grid(rows: &[&Row], width: usize) -> Result<Placed, ReadError> {
    let first_line = rows[0].line;
    let column = |index: usize| rows.iter().map(move |row| row.marks[index]);
    let is_label = |index| {
        let is_words = column(index).all(|mark| mark.is_foreign() || mark == Mark::Void);
        (is_words && column(index).any(Mark::is_foreign)) || counts_up(&mut column(index))
    };
    let start = usize::from(width > 9 && is_label(0));
    let end = width - usize::from(width - start > 9 && is_label(width - 1));
    let is_padding =
        |index| [Mark::Void, Mark::Blank('*')].iter().any(|&it| column(index).all(|mark| mark == it));
    let own = match own_lines(&(start..end).map(is_padding).collect::<Vec<_>>()) {
        Ok(own) if own.len() == 9 => own,
        Err(None) => return Err(Fault::AmbiguousColumns.at(first_line)),
        _ => return Err(Fault::RowWidth { row: 1, cells: end - start }.at(first_line)),
    };
    let marks: Vec<Mark> =
        rows.iter().flat_map(|row| own.iter().map(|index| row.marks[start + index])).collect();
    Marks::new(&marks).map(|marks| (marks, first_line)).map_err(|fault| match fault {
        Fault::Character(cell, _) | Fault::Number(cell) => fault.at(rows[cell.row_index()].line),
        _ => fault.at(first_line),
    })
}

/// The indexes of the rows, or the columns, that belong to grids, given which of them might be padding.
///
/// The error is how many there are instead of nine, or `None` if there is more than one way to choose.
fn own_lines(padding: &[bool]) -> Result<Vec<usize>, Option<usize>> {
    let count = padding.len();
    let solid: Vec<usize> = (0..count).filter(|&index| !padding[index]).collect();
    let bands_are_unbroken = || solid.chunks(3).all(|band| band[2] - band[0] == 2);
    let span = solid.first().zip(solid.last()).map_or(0, |(first, last)| last - first + 1);
    let is_spaced = |spacers: &[usize]| spacers.iter().all(|&index| padding[index]);
    let without = |spacers: &[usize]| (0..count).filter(|index| !spacers.contains(index)).collect();
    match count {
        ..9 => Err(Some(count)),
        9 => Ok(without(&[])),
        _ if !solid.is_empty() && solid.len().is_multiple_of(9) && bands_are_unbroken() => Ok(solid),
        11 if is_spaced(&[3, 7]) && span > 9 => Ok(without(&[3, 7])),
        13 if is_spaced(&[0, 4, 8, 12]) && span > 9 => Ok(without(&[0, 4, 8, 12])),
        _ if span == 9 => Ok((solid[0]..solid[0] + 9).collect()),
        _ if solid.len() < 9 => Err(None),
        _ if solid.len() == 9 => Ok(solid),
        _ if count.is_multiple_of(9) => Ok(without(&[])),
        _ => Err(Some(span)),
    }
}
