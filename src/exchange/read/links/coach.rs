//! sudoku.coach's state codes: `SCv7_32_` and compressed JSON.

use super::address::LinkAddress;
use super::compression;
use super::payload::{DAMAGED, LinkPuzzles};
use crate::exchange::read::json;

pub fn read(address: &LinkAddress) -> Option<LinkPuzzles> {
    let code = address.after("SCv")?;
    code.contains('_').then(|| read_code(code))
}

fn read_code(code: &str) -> LinkPuzzles {
    let payload = code.strip_prefix("7_32_").ok_or(DAMAGED)?;
    json::read(&compression::base32_zlib(payload)?)
}
