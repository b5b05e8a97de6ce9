//! sudoku.coach's codes: `SCv7_32_` for a state or `32_` for a whole game, and then compressed JSON.

use super::address::LinkAddress;
use super::compression;
use super::payload::{DAMAGED, LinkPuzzles};
use crate::exchange::read::json;

/// The `f` is the start of zlib's header.
const GAME_START: &str = "32_f";
const SHORTEST_GAME_CODE: usize = 60;

pub fn is_game_code(word: &str) -> bool {
    word.starts_with(GAME_START) && word.len() >= SHORTEST_GAME_CODE
}

pub fn read(address: &LinkAddress) -> Option<LinkPuzzles> {
    if let Some(code) = address.after("SCv").filter(|code| code.contains('_')) {
        return Some(read_code(code.strip_prefix("7_").unwrap_or_default()));
    }
    let last_part = address.whole.rsplit(['/', '=']).next()?;
    is_game_code(last_part).then(|| read_code(last_part))
}

fn read_code(code: &str) -> LinkPuzzles {
    json::read(&compression::base32_zlib(code.strip_prefix("32_").ok_or(DAMAGED)?)?)
}
