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
    /// The latest line that was no row, but looked like one.
    unread_row: Option<u64>,
    /// The last such line to be reported. It parts a grid in two, and is still one fault.
    reported_row: Option<u64>,
}

impl RowBlock {
    pub const fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub const fn is_full(&self) -> bool {
        self.rows.len() >= MAX_ROWS
    }

    pub const fn has_whole_grids(&self) -> bool {
        self.rows.len().is_multiple_of(9)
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

    pub const fn note_unread_row(&mut self, line_number: u64) {
        self.unread_row = Some(line_number);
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
        for part in self.parts_of(&rows[..start]) {
            match layout::grids(part) {
                Ok(grids) if part.len() < start => results.extend(grids.into_iter().map(Ok)),
                _ => results.extend(self.fault_in(part, findings).map(Err)),
            }
        }
        self.gaps.clear();
        self.follows_grid = !grids.is_empty();
        results.extend(grids.into_iter().map(Ok));
        results
    }

    /// Parts rows that cannot be read together into what was meant for each grid, so that each has its own result.
    fn parts_of<'a>(&self, rows: &'a [DrawnRow]) -> Vec<&'a [DrawnRow]> {
        // More gaps than this are between rows or bands, and not just between grids.
        let has_few_gaps =
            self.gaps.iter().filter(|&&gap| gap < rows.len()).count() * ROWS_OF_AN_ATTEMPT < rows.len();
        let mut parts = Vec::new();
        let mut start = 0;
        for &gap in &self.gaps {
            if gap - start >= ROWS_OF_AN_ATTEMPT && gap + ROWS_OF_AN_ATTEMPT <= rows.len() && has_few_gaps {
                parts.push(&rows[start..gap]);
                start = gap;
            }
        }
        parts.extend(Some(&rows[start..]).filter(|rest| !rest.is_empty()));
        parts.into_iter().flat_map(nines_in).collect()
    }

    /// Where rows are too few, the line beside or among them that is to blame.
    fn unread_row_near(&self, rows: &[DrawnRow]) -> Option<u64> {
        let (first, last) = (rows.first()?.line_number, rows.last()?.line_number);
        // A rule and an empty line may lie between.
        self.unread_row.filter(|line| rows.len() < 9 && (first.saturating_sub(3)..=last + 3).contains(line))
    }

    /// What is wrong with rows that are no grid. A line or two of numbers is just chat.
    fn fault_in(&mut self, rows: &[DrawnRow], findings: &mut Findings) -> Option<ReadError> {
        // Rows that each have a remark are no less a grid, if there are enough of them.
        let is_grid_sized =
            (ROWS_OF_AN_ATTEMPT..=10).contains(&rows.len()) && rows.iter().all(DrawnRow::has_blanks);
        let filled: Vec<&DrawnRow> =
            rows.iter().filter(|row| row.has_digits() && (is_grid_sized || !row.is_doubtful)).collect();
        let first = filled.first()?;
        if filled.len() >= FILLED_ROWS_OF_AN_ATTEMPT || rows.len() >= ROWS_OF_AN_ATTEMPT {
            let Some(line) = self.unread_row_near(rows).filter(|_| rows.iter().any(|row| row.width() >= 9))
            else {
                return layout::grids(rows).err();
            };
            return (self.reported_row.replace(line) != Some(line)).then(|| Fault::UnreadRow.at(line));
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

/// The rows of each grid, where several follow each other directly or with empty rows between. Else all as one.
fn nines_in(rows: &[DrawnRow]) -> Vec<&[DrawnRow]> {
    let runs: Vec<&[DrawnRow]> = rows.split(DrawnRow::may_be_padding).filter(|run| !run.is_empty()).collect();
    let nines: Vec<&[DrawnRow]> = runs.iter().flat_map(|run| run.chunks(9)).collect();
    let is_grid = |nine: &&[DrawnRow]| {
        nine.len() == 9 && !nine[0].may_be_header() && nine[1..].iter().all(|row| !row.is_doubtful)
    };
    let has_good_grid = || nines.iter().any(|nine| layout::grids(nine).is_ok());
    if nines.len() > 1 && nines.iter().all(is_grid) && has_good_grid() { nines } else { vec![rows] }
}
