//! One reader for every form.

use super::{Imported, ReadError};
use crate::game::Board;
use crate::grid::{Candidates, Cell, Digit, Grid};

/// The most that is held in memory at once.
pub const MAX_FILE_BYTES: usize = 32 << 20;

/// Reads every puzzle in a file or a pasted text, whatever its form.
pub fn read(bytes: &[u8]) -> Result<Vec<Imported>, ReadError> {
    let mut reader = Reader::new(Detail::Everything);
    reader.push(bytes);
    reader.finish().into_iter().collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Givens,
    Everything,
}

#[derive(Default)]
pub struct Reader {
    partial: Vec<u8>,
    rows: String,
    line: usize,
    found: Vec<Result<Imported, ReadError>>,
}

impl Reader {
    pub fn new(_detail: Detail) -> Self {
        Self::default()
    }

    pub fn push(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
    }

    pub fn pause(&mut self) {}

    pub fn take(&mut self) -> Vec<Result<Imported, ReadError>> {
        std::mem::take(&mut self.found)
    }

    pub fn finish(mut self) -> Vec<Result<Imported, ReadError>> {
        self.end_line();
        self.found
    }

    fn end_line(&mut self) {
        self.line += 1;
        let text = String::from_utf8_lossy(&std::mem::take(&mut self.partial)).into_owned();
        let cells: String = text.chars().filter(|c| c.is_ascii_digit() || *c == '.').collect();
        let parse = |line: &str| line.parse::<Grid>().map_err(|error| error.to_string());
        let puzzle = if text.starts_with('#') || cells.is_empty() {
            return;
        } else if let [_, _, _, grid, removed, ..] = text.split(':').collect::<Vec<_>>()[..] {
            parse(&grid.replace('+', "")).map(|filled| library_line(filled, grid, removed))
        } else if cells.len() == 9 {
            self.rows += &cells;
            if self.rows.len() < 81 {
                return;
            }
            parse(&std::mem::take(&mut self.rows)).map(Imported::from)
        } else {
            parse(text.trim().split([' ', '\t', ',', ':']).next().unwrap_or_default()).map(Imported::from)
        };
        self.found.push(puzzle.map_err(|cause| ReadError { line: self.line, cause }));
    }
}

fn library_line(filled: Grid, grid: &str, removed: &str) -> Imported {
    let mut board = Board::new(filled);
    let candidates = Candidates::of(&filled);
    for (cell, token) in Cell::all().zip(grid.split_inclusive(|c| c != '+')) {
        board[cell].pencil = candidates.at(cell);
        if token.starts_with('+') {
            board[cell].entry = board.givens[cell].take();
        }
    }
    for triple in removed.split(' ') {
        if let [digit, row, column] = triple.chars().filter_map(Digit::from_char).collect::<Vec<_>>()[..] {
            board[Cell::at(row.index(), column.index())].pencil.remove(digit);
        }
    }
    Imported::from_board(board)
}
