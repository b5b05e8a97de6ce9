//! Rows that follow each other, gathered until it is clear what they are.
//!
//! Nine rows are never taken from a longer run just because they come first: the tenth may show that the
//! first was a title.

use std::mem;

use super::layout::{self, Placed};
use super::row::Row;
use crate::exchange::ReadError;
use crate::exchange::error::Fault;
use crate::exchange::read::findings::Findings;

/// Grids with nothing between them are read a hundred at a time.
const MOST_ROWS: usize = 900;
/// More rows than this are not one grid with gaps in it.
const MOST_ROWS_WITH_GAPS: usize = 27;

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// The indexes of the rows that come after an empty line.
    gaps: Vec<usize>,
    /// Whether no words have come since the last grid, so that a stray row would be its tenth.
    follows_grid: bool,
}

impl Block {
    pub const fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Adds a row, and says whether the block must now be read.
    pub fn push(&mut self, row: Row) -> bool {
        self.rows.push(row);
        self.rows.len() >= MOST_ROWS
    }

    /// Notes an empty line, and says whether it ends the block.
    pub fn gap(&mut self) -> bool {
        let count = self.rows.len();
        if count == 0 || self.gaps.last() == Some(&count) {
            return false;
        }
        self.gaps.push(count);
        count > MOST_ROWS_WITH_GAPS || (!self.may_lack_a_row() && self.first_readable().is_some())
    }

    /// Notes words, which part what follows from the last grid.
    pub const fn interrupt(&mut self) {
        self.follows_grid = false;
    }

    /// Whether these are nine rows of nine, none of which could be anything else.
    pub fn is_plainly_whole(&self) -> bool {
        let is_plain = |row: &Row| row.marks.len() == 9 && !row.is_doubtful && !layout::may_be_padding(row);
        self.rows.len() == 9 && self.rows.iter().all(is_plain) && !self.may_lack_a_row()
    }

    fn may_lack_a_row(&self) -> bool {
        self.rows.len() == 9 && layout::numbers_columns(&self.rows[0])
    }

    /// The grids from the start, or else from the first gap after which there are some.
    fn first_readable(&self) -> Option<(usize, Vec<Placed>)> {
        let mut starts = [0].iter().chain(&self.gaps).filter(|&&start| start + 9 <= self.rows.len());
        starts.find_map(|&start| Some((start, layout::grids(&self.rows[start..]).ok()?)))
    }

    /// Empties the block, and gives its grids and faults in order.
    pub fn take(&mut self, findings: &mut Findings) -> Vec<Result<Placed, ReadError>> {
        let (start, grids) = self.first_readable().unwrap_or((self.rows.len(), Vec::new()));
        let rows = mem::take(&mut self.rows);
        let fault = self.fault_in(&rows[..start], findings);
        self.gaps.clear();
        self.follows_grid = !grids.is_empty();
        fault.map(Err).into_iter().chain(grids.into_iter().map(Ok)).collect()
    }

    /// What is wrong with rows that are no grid. A line or two of numbers is just chat.
    fn fault_in(&self, rows: &[Row], findings: &mut Findings) -> Option<ReadError> {
        let mut filled = rows.iter().filter(|row| row.has_digits() && !row.is_doubtful);
        let first = filled.next()?;
        let width = first.marks.len();
        if filled.nth(1).is_some() || rows.len() >= 7 {
            layout::grids(rows).err()
        } else if self.follows_grid && width == 9 {
            Some(Fault::RowCount(9 + rows.len()).at(first.line))
        } else {
            findings.doubt(
                if width == 9 { Fault::RowCount(rows.len()) } else { Fault::of_cell_count(width) }
                    .at(first.line),
            );
            None
        }
    }
}
