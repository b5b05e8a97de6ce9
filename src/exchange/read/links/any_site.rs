//! Many sites simply put a one-line puzzle in their address.

use super::address::LinkAddress;
use super::payload::LinkPuzzles;
use crate::exchange::error::Fault;
use crate::exchange::read::characters::{count_chars, is_cell};
use crate::exchange::read::one_line::{self, LONG_RUN};
use crate::exchange::read::raw_cell::RawCell;
use crate::exchange::read::raw_grid::has_no_clash;

/// A part of an address with more bytes than this that are not cells is an id or a token.
const MAX_STRAY_BYTES: usize = 5;

const SEPARATORS: [char; 7] = ['/', '?', '&', '=', '#', ':', ';'];

pub fn read(address: &LinkAddress) -> LinkPuzzles {
    let parts = without_full_stop(address.without_scheme).split(SEPARATORS);
    let attempts: Vec<&str> = parts.filter(|part| may_be_puzzle(part)).collect();
    let puzzles = one_line::puzzles_in(&attempts.join(" "))?;
    if puzzles.is_empty() {
        return Err(Fault::NeedsServer);
    }
    address.refuse_variant_page()?;
    Ok(puzzles)
}

/// A dot after a whole puzzle ends the sentence that the link is in.
fn without_full_stop(address: &str) -> &str {
    let ends_with_puzzle = |text: &&str| {
        text.rsplit(SEPARATORS).next().is_some_and(|last| has_no_clash(&RawCell::of_chars(last)))
    };
    address.strip_suffix('.').filter(ends_with_puzzle).unwrap_or(address)
}

fn may_be_puzzle(part: &str) -> bool {
    part.len() >= LONG_RUN && part.len() - count_chars(part, is_cell) <= MAX_STRAY_BYTES
}
