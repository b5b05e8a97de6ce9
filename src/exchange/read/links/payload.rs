//! The ways of putting a board in a link that several sites share.

use std::iter;

use crate::exchange::error::{Container, Fault};
use crate::exchange::imported::Imported;
use crate::exchange::read::raw_grid::board_of_chars;
use crate::grid::MarkedGrid;

pub const DAMAGED: Fault = Fault::Damaged(Container::Link);

/// What a link holds.
pub type LinkPuzzles = Result<Vec<Imported>, Fault>;

pub fn one_puzzle(board: MarkedGrid) -> Vec<Imported> {
    vec![Imported::from_board(board)]
}

/// A one-line puzzle, which a query or the punctuation of a sentence may follow.
pub fn plain_board(text: &str) -> Result<MarkedGrid, Fault> {
    if let Some((cells, after)) = text.split_at_checked(81)
        && after.len() <= 2
        && alphanumeric_start(after).is_empty()
    {
        return board_of_chars(cells);
    }
    board_of_chars(text.split(['?', '&']).next().unwrap_or_default())
}

/// The board as SudokuPad and Sudoku Exchange shorten it, and whatever follows it. The character at place `n`
/// of `0-9A-Za-x` stands for the digit `n % 10` and then `n / 10` blanks.
pub fn shortened_board(code: &str) -> Result<(MarkedGrid, &str), Fault> {
    let mut cells = String::new();
    let mut rest = code;
    while cells.len() < 81 || rest.starts_with(|next: char| next.is_ascii_digit()) {
        let place = match rest.bytes().next() {
            Some(b'.') => 0,
            Some(byte @ b'0'..=b'9') => byte - b'0',
            Some(byte @ b'A'..=b'Z') => byte - b'A' + 10,
            Some(byte @ b'a'..=b'x') => byte - b'a' + 36,
            _ => break,
        };
        cells.push(char::from(b'0' + place % 10));
        cells.extend(iter::repeat_n('0', usize::from(place / 10)));
        rest = &rest[1..];
    }
    Ok((board_of_chars(&cells)?, rest))
}

pub fn alphanumeric_start(text: &str) -> &str {
    text.split(|character: char| !character.is_ascii_alphanumeric()).next().unwrap_or_default()
}
