//! Ninefold's own links, as `exchange/link.rs` writes them.

use super::address::LinkAddress;
use super::payload::{DAMAGED, LinkPuzzles, alphanumeric_start, one_puzzle, plain_board};
use crate::exchange::error::Fault;
use crate::exchange::link;
use crate::grid::MarkedGrid;

pub fn read(address: &LinkAddress) -> Option<LinkPuzzles> {
    let route = address.after("#/play/").or_else(|| address.after("#/solve/"))?;
    Some(read_route(route).map(one_puzzle))
}

/// `GIVENS` or `GIVENS/STATE`.
fn read_route(route: &str) -> Result<MarkedGrid, Fault> {
    let (givens, state) = route.split_once('/').unwrap_or((route, ""));
    let board = plain_board(givens)?;
    match alphanumeric_start(state) {
        "" => Ok(board),
        state => link::decode_state(board.givens, state).ok_or(DAMAGED),
    }
}
