//! A one-line puzzle that mail, a terminal or a page's margin has broken over several lines.

use crate::exchange::error::{Fault, ReadError};
use crate::exchange::read::characters::{is_blank, is_cell};
use crate::exchange::read::raw_cell::RawCell;
use crate::exchange::read::raw_grid::has_no_clash;

/// An end no longer than this, and all digits, may be the next puzzle's number.
const LONGEST_NUMBER: usize = 2;

/// Too few cells at the end of a line, which the next line may go on with.
pub struct WrappedPuzzle {
    cells: String,
    /// The number of each line so far, and how many cells it has.
    pieces: Vec<(u64, usize)>,
    is_ambiguous: bool,
}

pub enum WrapOutcome {
    /// The puzzle on one line, with whatever followed it.
    Whole(String),
    Unfinished,
    /// The line is no part of it.
    Unrelated,
}

impl WrappedPuzzle {
    /// `None` unless the line ends with a run of `count` cells.
    pub fn start(line: &str, count: usize, line_number: u64) -> Option<Self> {
        let cells = without_break_sign(line).rsplit(|character| !is_cell(character)).next()?;
        (cells.len() == count && count < 81).then(|| Self {
            cells: cells.into(),
            pieces: vec![(line_number, count)],
            is_ambiguous: false,
        })
    }

    pub fn push_line(&mut self, line: &str, line_number: u64) -> WrapOutcome {
        let line = without_break_sign(line).trim_start();
        let (run, after) = line.split_at(line.find(|character| !is_cell(character)).unwrap_or(line.len()));
        let is_same_style =
            run.chars().all(|character| !is_blank(character) || self.cells.contains(character));
        if run.is_empty() || !is_same_style || after.starts_with(char::is_alphabetic) {
            return WrapOutcome::Unrelated;
        }
        let joined = format!("{}{run}", self.cells);
        // Only the first piece shares its line, so no later one is shorter, but for the last.
        if joined.len() < 81 && after.is_empty() && self.pieces.iter().all(|&(_, count)| count <= run.len()) {
            self.cells = joined;
            self.pieces.push((line_number, run.len()));
            return WrapOutcome::Unfinished;
        }
        if !has_no_clash(&RawCell::of_chars(&joined)) {
            return WrapOutcome::Unrelated;
        }
        let may_be_number = run.len() <= LONGEST_NUMBER && !run.starts_with(is_blank);
        self.is_ambiguous = may_be_number && self.pieces.len() == 1;
        if self.is_ambiguous { WrapOutcome::Unrelated } else { WrapOutcome::Whole(joined + after) }
    }

    /// What is wrong with its pieces, since they made no puzzle.
    pub fn errors(self) -> impl Iterator<Item = ReadError> {
        let fault = if self.is_ambiguous { Fault::AmbiguousWrap } else { Fault::of_cell_count };
        self.pieces.into_iter().map(move |(line_number, count)| fault(count).at(line_number))
    }
}

/// Mail's quoted-printable breaks a line with `=`, and a shell with a backslash.
fn without_break_sign(line: &str) -> &str {
    line.trim_end().trim_end_matches(['=', '\\'])
}
