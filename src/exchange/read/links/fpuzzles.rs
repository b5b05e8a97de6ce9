//! Links to f-puzzles, which hold compressed JSON.

use super::address::LinkAddress;
use super::compression;
use super::payload::LinkPuzzles;
use crate::exchange::error::Fault;
use crate::exchange::read::json;

pub fn read(address: &LinkAddress) -> Option<LinkPuzzles> {
    address.is_on(&["f-puzzles"]).then(|| read_query(address))
}

fn read_query(address: &LinkAddress) -> LinkPuzzles {
    let payload = address.parameter("load").ok_or(Fault::NeedsServer)?;
    json::read(&compression::lz_string(payload)?)
}
