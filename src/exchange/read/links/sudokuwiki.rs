//! SudokuWiki's board strings, in a link or alone.

use super::address::LinkAddress;
use super::payload::{DAMAGED, LinkPuzzles, alphanumeric_start, one_puzzle, plain_board};
use crate::exchange::error::Fault;
use crate::grid::{Cell, Digit, DigitSet, Grid, MarkedGrid};

/// A longer string with no header was meant to have two characters for each cell.
const LONGEST_PLAIN_BOARD: usize = 120;

pub fn read(address: &LinkAddress) -> Option<LinkPuzzles> {
    let code = match address.parameter("bd") {
        Some(code) => code,
        None if address.without_scheme.starts_with("S9B") => address.without_scheme,
        None => return None,
    };
    Some(address.refuse_variant_page().and_then(|()| read_code(code)).map(one_puzzle))
}

/// A header such as `S9B` gives the kind of puzzle, its side and the version.
fn read_code(code: &str) -> Result<MarkedGrid, Fault> {
    let packed = alphanumeric_start(code);
    match packed.as_bytes() {
        [b'S', b'9', b'B', pairs @ ..] => read_version_b(pairs),
        [b'S', side @ b'4'..=b'8', b'B', ..] => Err(Fault::Size(usize::from(side - b'0'))),
        [b'A'..=b'Z', b'0'..=b'9', b'A'..=b'Z', ..] => Err(Fault::named_variant(&packed[..3])),
        pairs if pairs.len() > LONGEST_PLAIN_BOARD => read_headerless(pairs),
        _ => plain_board(code),
    }
}

/// A cell's number is a given, or 9 plus an entry, or 18 plus a mask of candidates.
fn read_version_b(pairs: &[u8]) -> Result<MarkedGrid, Fault> {
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for (cell, number) in Cell::all().zip(cell_numbers(pairs, 36)?) {
        match number {
            ..10 => board.givens[cell] = Digit::new(number as u8),
            10..19 => board[cell].entry = Digit::new(number as u8 - 9),
            _ => board[cell].pencil = DigitSet::from_bits(number - 18),
        }
    }
    Ok(board)
}

/// The lowest bit of a cell's number marks a given, and the others are its digits.
fn read_headerless(pairs: &[u8]) -> Result<MarkedGrid, Fault> {
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for (cell, number) in Cell::all().zip(cell_numbers(pairs, 32)?) {
        let digits = DigitSet::from_bits(number >> 1);
        match digits.only() {
            Some(given) if number & 1 == 1 => board.givens[cell] = Some(given),
            Some(entry) => board[cell].entry = Some(entry),
            None => board[cell].pencil = digits,
        }
    }
    Ok(board)
}

/// Two characters make each cell's number.
fn cell_numbers(pairs: &[u8], radix: u32) -> Result<Vec<u16>, Fault> {
    if pairs.len() != 2 * 81 {
        return Err(DAMAGED);
    }
    let digit = |byte: u8| char::from(byte).to_digit(radix).ok_or(DAMAGED);
    pairs.chunks(2).map(|pair| Ok((digit(pair[0])? * radix + digit(pair[1])?) as u16)).collect()
}
