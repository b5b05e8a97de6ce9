//! Many sites simply put a one-line puzzle in their address.

use super::address::LinkAddress;
use super::payload::LinkPuzzles;
use crate::exchange::error::Fault;
use crate::exchange::read::characters::{count_chars, is_cell};
use crate::exchange::read::one_line::{self, LONG_RUN};

/// A part of an address with more bytes than this that are not cells is an id or a token.
const MAX_STRAY_BYTES: usize = 5;

pub fn read(address: &LinkAddress) -> LinkPuzzles {
    let parts = address.without_scheme.split(['/', '?', '&', '=', '#', ':', ';']);
    let attempts: Vec<&str> = parts.filter(|part| may_be_puzzle(part)).collect();
    let puzzles = one_line::puzzles_in(&attempts.join(" "))?;
    if puzzles.is_empty() {
        return Err(Fault::NeedsServer);
    }
    address.refuse_variant_page()?;
    Ok(puzzles)
}

fn may_be_puzzle(part: &str) -> bool {
    part.len() >= LONG_RUN && part.len() - count_chars(part, is_cell) <= MAX_STRAY_BYTES
}
