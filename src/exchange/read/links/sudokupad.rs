//! SudokuPad's puzzle ids, in a link or alone.

use super::address::LinkAddress;
use super::compression;
use super::payload::{DAMAGED, LinkPuzzles, alphanumeric_start, shortened_board};
use crate::exchange::error::{Fault, VariantSign};
use crate::exchange::imported::Imported;
use crate::exchange::read::json;

/// Each comes before compressed JSON.
const JSON_PREFIXES: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];

/// An id no longer than this holds no JSON, whatever it starts with.
const LONGEST_ID_WITHOUT_JSON: usize = 60;

/// An id no longer than this holds no grid at all.
const LONGEST_SERVER_ID: usize = 16;

pub fn read(address: &LinkAddress) -> Option<LinkPuzzles> {
    if is_compact_id(address.whole) {
        return Some(read_id(address.whole));
    }
    let is_bare_id =
        compressed_json(address.without_scheme).is_some() && !address.without_scheme.contains('.');
    if !is_bare_id && !address.is_on(&["sudokupad", "crackingthecryptic"]) {
        return None;
    }
    let id = if let Some(id) = address.parameter("puzzleid") {
        id
    } else if address.host.contains('.') {
        address.path.trim_start_matches("sudoku/")
    } else {
        // What looks like a host is the start of an id with a slash in its base 64.
        address.without_scheme
    };
    Some(read_id(id.split(['?', '#']).next().unwrap_or_default()))
}

pub fn is_compact_id(word: &str) -> bool {
    let code = alphanumeric_start(word.strip_prefix("scf").unwrap_or_default());
    code.len() > LONGEST_SERVER_ID && code.contains(|character: char| character.is_ascii_uppercase())
}

fn compressed_json(id: &str) -> Option<&str> {
    if id.len() <= LONGEST_ID_WITHOUT_JSON {
        return None;
    }
    JSON_PREFIXES.iter().find_map(|prefix| id.strip_prefix(prefix))
}

fn read_id(id: &str) -> LinkPuzzles {
    if let Some(payload) = compressed_json(id) {
        return json::read(&compression::lz_string(payload)?);
    }
    match id.strip_prefix("scf") {
        Some(code) if id.len() > LONGEST_SERVER_ID => Ok(vec![read_compact(code)?]),
        _ => Err(Fault::NeedsServer),
    }
}

/// A shortened board, and then options joined by `*`. Each starts with a letter that says what it is.
fn read_compact(code: &str) -> Result<Imported, Fault> {
    let (board, options) = shortened_board(code)?;
    let mut title = "";
    for option in options.split('*') {
        match option.chars().next() {
            Some('t') => title = &option[1..],
            // The author.
            Some('a') => {}
            Some('x') => return Err(Fault::Variant(VariantSign::Diagonals)),
            Some('w') => return Err(Fault::Variant(VariantSign::Windoku)),
            Some(unknown) if unknown.is_ascii_alphanumeric() => return Err(DAMAGED),
            _ => {}
        }
    }
    Ok(Imported::from_board(board).titled(title))
}
