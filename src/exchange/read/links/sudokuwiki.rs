//! SudokuWiki's board strings.

use super::{DAMAGED, alphanumeric_start, line_in_link};
use crate::exchange::error::Fault;
use crate::grid::MarkedGrid;
use crate::grid::{Cell, Digit, DigitSet, Grid};

pub fn read(code: &str) -> Result<MarkedGrid, Fault> {
    let packed = alphanumeric_start(code);
    match packed.as_bytes() {
        [b'S', b'9', b'B', pairs @ ..] => unpack(pairs, 36, |board, cell, number| match number {
            ..10 => board.givens[cell] = Digit::new(number as u8),
            10..19 => board[cell].entry = Digit::new(number as u8 - 9),
            _ => board[cell].pencil = DigitSet::from_bits(number - 18),
        }),
        [b'S', side @ b'4'..=b'8', b'B', ..] => Err(Fault::Size(usize::from(side - b'0'))),
        [b'A'..=b'Z', b'0'..=b'9', b'A'..=b'Z', ..] => Err(Fault::named_variant(&packed[..3])),
        // The lowest bit marks a clue, and the others are the cell's digits.
        pairs if pairs.len() > 120 => unpack(pairs, 32, |board, cell, number| {
            let digits = DigitSet::from_bits(number >> 1);
            match digits.only() {
                given @ Some(_) if number & 1 == 1 => board.givens[cell] = given,
                entry @ Some(_) => board[cell].entry = entry,
                None => board[cell].pencil = digits,
            }
        }),
        _ => line_in_link(code),
    }
}

/// Two characters make each cell's number.
fn unpack(pairs: &[u8], radix: u32, set: fn(&mut MarkedGrid, Cell, u16)) -> Result<MarkedGrid, Fault> {
    if pairs.len() != 162 {
        return Err(DAMAGED);
    }
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for (cell, pair) in Cell::all().zip(pairs.chunks(2)) {
        let digit = |index: usize| char::from(pair[index]).to_digit(radix).ok_or(DAMAGED);
        set(&mut board, cell, (digit(0)? * radix + digit(1)?) as u16);
    }
    Ok(board)
}
