//! Every way in which reading can fail, and what each says.

use std::fmt;

use crate::grid::Cell;

/// Why input could not be read. It displays the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<u64>,
    fault: Fault,
}

impl ReadError {
    /// The number of the line at fault, from 1. `None` if the fault lies with the input as a whole.
    pub fn line(&self) -> Option<u64> {
        self.line
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.fault.fmt(f)
    }
}

impl std::error::Error for ReadError {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Empty,
    NoPuzzle,
    /// A file of this kind, with its article.
    NotText(&'static str),
    /// What is too large, and its limit.
    TooLarge(&'static str, &'static str),
    /// What cannot be decoded.
    Damaged(&'static str),
    Cells(usize),
    Rows(usize),
    RowWidth {
        row: usize,
        cells: usize,
    },
    /// A square grid with this side.
    Size(usize),
    Character(Cell, char),
    /// More than one digit, in a grid that is not one of candidates.
    Number(Cell),
    /// Empty `rows` or `columns` around a grid, any of which might be its own.
    UnclearEdge(&'static str),
    Rounded,
    OnlySolution,
    /// The rule, as the input names it.
    Variant(String),
    NeedsServer,
}

impl Fault {
    pub fn at(self, line: u64) -> ReadError {
        ReadError { line: Some(line), fault: self }
    }

    pub fn overall(self) -> ReadError {
        ReadError { line: None, fault: self }
    }

    /// The fault of a puzzle with this many cells.
    pub fn cells(count: usize) -> Self {
        [4, 6, 12, 16, 25]
            .into_iter()
            .find(|side| side * side == count)
            .map_or(Self::Cells(count), Self::Size)
    }

    /// The name comes from the input, so only a short run of plain characters is repeated.
    pub fn variant(rule: &str) -> Self {
        Self::Variant(rule.chars().filter(|c| c.is_ascii_graphic() || *c == ' ').take(40).collect())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |cell: &Cell| format!("row {}, column {}", cell.row_number(), cell.column_number());
        match self {
            Self::Empty => f.write_str("the input is empty"),
            Self::NoPuzzle => {
                f.write_str("no puzzle was found; one is 81 cells in a line, or nine rows of nine")
            }
            Self::NotText(kind) => {
                write!(f, "this is {kind}; copy the puzzle as text, or save it as text or CSV")
            }
            Self::TooLarge(what, limit) => write!(f, "{what} is over the limit of {limit}"),
            Self::Damaged(what) => write!(f, "{what} is cut short, damaged, or of an unknown version"),
            Self::Cells(1000..) => f.write_str("a puzzle has 81 cells, and this has a thousand or more"),
            Self::Cells(cells) => write!(f, "a puzzle has 81 cells, and this has {cells}"),
            Self::Rows(rows) => write!(f, "a grid has 9 rows, and this has {rows}"),
            Self::RowWidth { row, cells } => write!(f, "a row has 9 cells, and row {row} has {cells}"),
            Self::Size(side) => write!(f, "this is a {side}x{side} grid, and only 9x9 can be read"),
            Self::Character(cell, character) => {
                let kind = if character.is_ascii_alphabetic() { "letter" } else { "character" };
                let shown = if character.is_control() { char::REPLACEMENT_CHARACTER } else { *character };
                write!(f, "the {kind} \"{shown}\" in {} is neither a digit nor a blank", place(cell))
            }
            Self::Number(cell) => write!(f, "the number in {} is not a digit from 1 to 9", place(cell)),
            Self::UnclearEdge(lines) => {
                write!(
                    f,
                    "it is ambiguous which of the empty {lines} belong to the grid; keep just nine {lines}"
                )
            }
            Self::Rounded => {
                f.write_str("a spreadsheet has rounded the puzzle as a number; store it as text")
            }
            Self::OnlySolution => f.write_str("this record has a solution but no puzzle"),
            Self::Variant(rule) => {
                write!(f, "this is a variant ({rule}), and only classic Sudoku can be read")
            }
            Self::NeedsServer => f.write_str(
                "this link does not hold its puzzle, which only its site's server can look up; \
                 open it and copy the puzzle from there",
            ),
        }
    }
}
