//! Links to Sudoku Exchange.

use super::address::LinkAddress;
use super::payload::{LinkPuzzles, one_puzzle, shortened_board};

pub fn read(address: &LinkAddress) -> Option<LinkPuzzles> {
    if !address.is_on(&["sudokuexchange"]) {
        return None;
    }
    let code = address.parameter("s")?;
    Some(shortened_board(code).map(|(board, _)| one_puzzle(board)))
}
