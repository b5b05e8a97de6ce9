//! Many forms give a game as two grids: the givens, and the state of play.

use crate::grid::{Cell, Grid, MarkedGrid};

/// Whether `state` has every digit of `givens`.
pub fn extends(state: &Grid, givens: &Grid) -> bool {
    Cell::all().all(|cell| givens[cell].is_none() || givens[cell] == state[cell])
}

/// Takes the digits of `state` as entries, in the cells that have no given.
pub fn set_entries(board: &mut MarkedGrid, state: &Grid) {
    for cell in !board.givens.filled() {
        board[cell].entry = state[cell];
    }
}
