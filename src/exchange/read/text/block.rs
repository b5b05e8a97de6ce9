//! Rows that follow each other, gathered until it is clear what they are.
//!
//! Nine rows are never taken from a longer run just because they come first: the tenth may show that the
//! first was a title.

use std::{iter, mem};

use super::layout::{self, LocatedGrid};
use super::row::DrawnRow;
use crate::exchange::error::{Fault, ReadError};
use crate::exchange::read::findings::Findings;

/// Grids with nothing between them are read a hundred at a time.
const MAX_ROWS: usize = 900;
/// More rows than this are not one grid with gaps in it.
const MAX_ROWS_WITH_GAPS: usize = 27;

/// So many rows were meant for a grid, and so were fewer if enough of them surely have digits.
const ROWS_OF_AN_ATTEMPT: usize = 7;
const FILLED_ROWS_OF_AN_ATTEMPT: usize = 3;

#[derive(Default)]
pub struct RowBlock {
    rows: Vec<DrawnRow>,
    /// The indexes of the rows that come after an empty line.
    gaps: Vec<usize>,
    /// Whether no words have come since the last grid, so that a stray row would be its tenth.
    follows_grid: bool,
}

impl RowBlock {
    pub const fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub const fn is_full(&self) -> bool {
        self.rows.len() >= MAX_ROWS
    }

    pub fn push(&mut self, row: DrawnRow) {
        self.rows.push(row);
    }

    /// Notes an empty line, and says whether it is the first after a row.
    pub fn push_gap(&mut self) -> bool {
        let is_new = !self.is_empty() && self.gaps.last() != Some(&self.rows.len());
        if is_new {
            self.gaps.push(self.rows.len());
        }
        is_new
    }

    /// Whether a gap here ends the block, and is not just space within a grid.
    pub fn ends_at_gap(&self) -> bool {
        self.rows.len() > MAX_ROWS_WITH_GAPS || (!self.may_lack_a_row() && self.first_readable().is_some())
    }

    /// Words part what follows from the last grid.
    pub const fn note_words(&mut self) {
        self.follows_grid = false;
    }

    /// Whether these are nine rows of nine, none of which could be anything else.
    pub fn is_plainly_whole(&self) -> bool {
        let is_plain = |row: &DrawnRow| row.width() == 9 && !row.is_doubtful && !row.may_be_padding();
        self.rows.len() == 9 && self.rows.iter().all(is_plain) && !self.may_lack_a_row()
    }

    /// Whether these nine rows could be a header and eight.
    fn may_lack_a_row(&self) -> bool {
        self.rows.len() == 9 && self.rows[0].may_be_header()
    }

    /// The grids from the start, or else from the first gap after which there are some, with that row's index.
    fn first_readable(&self) -> Option<(usize, Vec<LocatedGrid>)> {
        iter::once(0)
            .chain(self.gaps.iter().copied())
            .filter(|start| start + 9 <= self.rows.len())
            .find_map(|start| Some((start, layout::grids(&self.rows[start..]).ok()?)))
    }

    /// Empties the block, and gives its grids and faults in order.
    pub fn take(&mut self, findings: &mut Findings) -> Vec<Result<LocatedGrid, ReadError>> {
        let (start, grids) = self.first_readable().unwrap_or((self.rows.len(), Vec::new()));
        let rows = mem::take(&mut self.rows);
        let mut results = Vec::new();
        if let Some(error) = self.fault_in(&rows[..start], findings) {
            results.push(Err(error));
        }
        self.gaps.clear();
        self.follows_grid = !grids.is_empty();
        results.extend(grids.into_iter().map(Ok));
        results
    }

    /// What is wrong with rows that are no grid. A line or two of numbers is just chat.
    fn fault_in(&self, rows: &[DrawnRow], findings: &mut Findings) -> Option<ReadError> {
        let filled: Vec<&DrawnRow> = rows.iter().filter(|row| row.has_digits() && !row.is_doubtful).collect();
        let first = filled.first()?;
        if filled.len() >= FILLED_ROWS_OF_AN_ATTEMPT || rows.len() >= ROWS_OF_AN_ATTEMPT {
            return layout::grids(rows).err();
        }
        if self.follows_grid && first.width() == 9 {
            return Some(Fault::RowCount(9 + rows.len()).at(first.line_number));
        }
        let fault = match first.width() {
            9 => Fault::RowCount(rows.len()),
            width => Fault::of_cell_count(width),
        };
        findings.note_doubt(fault.at(first.line_number));
        None
    }
}
