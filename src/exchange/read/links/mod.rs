//! Links and share codes that hold their puzzle.

mod compression;
mod sudokupad;
mod sudokuwiki;

use super::characters::{is_cell, mentions};
use super::findings::{Findings, Shape};
use super::marks::board_of_chars;
use super::snip::Snip;
use super::{json, text};
use crate::exchange::error::Fault;
use crate::exchange::{Imported, link};
use crate::grid::MarkedGrid;

const MAX_LINK_BYTES: usize = 64 << 10;
const DAMAGED: Fault = Fault::Damaged(crate::exchange::error::Container::Link);

/// What marks a word as a link or a code.
const SIGNS: [&str; 12] =
    ["://", "www.", ".com/", ".org/", ".app/", ".coach/", "#/", "SCv", "S9B", "fpuz", "sclN4", "ctcN4"];

const PUZZLE_SITES: &[&str] = &["sudoku", "puzzles", "crackingthecryptic"];

/// What sites call the pages of puzzles with other rules.
const VARIANT_PAGES: [&str; 9] =
    ["killer", "jigsaw", "sudokux", "sudoku-x", "x-sudoku", "diagonal", "windoku", "coloursudoku", "str8ts"];

pub fn are_in(text: &str) -> bool {
    // A link has an `S`, a small letter or a `#`, and most lines of a big file have none.
    let may_have_sign = text.bytes().fold(false, |any, byte| any | matches!(byte, b'a'..=b'z' | b'S' | b'#'));
    may_have_sign && SIGNS.iter().any(|sign| text.has(sign))
}

/// Reads the links in a line, and gives the rest of it.
pub fn read(line: &str, number: u64, findings: &mut Findings) -> String {
    let mut rest = String::new();
    for word in line.pieces(" \t,\"<>[]()`") {
        if !are_in(word) {
            rest.extend([word, " "]);
            continue;
        }
        match read_link(word) {
            Ok(puzzles) => puzzles.into_iter().for_each(|puzzle| findings.add(puzzle, Shape::Link)),
            Err(Fault::NeedsServer) if word == line.trim() && mentions(word, PUZZLE_SITES) => {
                findings.unresolved_link(number);
            }
            Err(Fault::NeedsServer) if word.has("/") => findings.doubt(Fault::NeedsServer.at(number)),
            Err(Fault::NeedsServer) => {}
            Err(fault) => findings.fail(fault.at(number)),
        }
    }
    rest
}

fn read_link(word: &str) -> Result<Vec<Imported>, Fault> {
    if word.len() > MAX_LINK_BYTES {
        return Err(Fault::TooLarge(crate::exchange::error::SizeLimit::Link));
    }
    let url = percent_decoded(word);
    let address = url.cut("://").map_or(url.as_str(), |(_, address)| address);
    let (host, path) = address.cut("/").unwrap_or(("", address));
    let is_on = |sites: &[&str]| mentions(host, sites);
    let board = if let Some((_, route)) = url.cut("#/play/").or_else(|| url.cut("#/solve/")) {
        own_link(route)
    } else if is_on(&["sudokupad", "crackingthecryptic"])
        || (sudokupad::is_code(address) && !address.has("."))
    {
        let id = if is_on(&["."]) { path.trim_start_matches("sudoku/") } else { address };
        return sudokupad::read(parameter(&url, "puzzleid").unwrap_or(id));
    } else if is_on(&["f-puzzles"]) {
        return json::read(&compression::lz_string(parameter(&url, "load").ok_or(Fault::NeedsServer)?)?);
    } else if let Some((_, code)) = url.cut("SCv").filter(|(_, code)| code.has("_")) {
        return json::read(&compression::base32_zlib(code.strip_prefix("7_32_").ok_or(DAMAGED)?)?);
    } else if let Some(code) = parameter(&url, "bd").or(Some(address).filter(|code| code.starts_with("S9B")))
    {
        refuse_variant_page(address).and_then(|()| sudokuwiki::read(code))
    } else if let Some(code) = parameter(&url, "s").filter(|_| is_on(&["sudokuexchange"])) {
        sudokupad::shortened(code).map(|(board, _)| board)
    } else {
        return any_site(address);
    };
    Ok(vec![Imported::from_board(board?)])
}

/// `LINE` or `LINE/STATE`.
fn own_link(route: &str) -> Result<MarkedGrid, Fault> {
    let (line, state) = route.cut("/").unwrap_or((route, ""));
    let board = line_in_link(line)?;
    match alphanumeric_start(state) {
        "" => Ok(board),
        state => link::decode_state(board.givens, state).ok_or(DAMAGED),
    }
}

/// A line that may be followed by the punctuation of a sentence.
fn line_in_link(text: &str) -> Result<MarkedGrid, Fault> {
    match text.split_at_checked(81) {
        Some((line, after))
            if !after.starts_with(|it: char| it.is_ascii_alphanumeric()) && after.len() <= 2 =>
        {
            board_of_chars(line)
        }
        _ => board_of_chars(text.until("?&")),
    }
}

/// Many sites simply put the line in their address.
fn any_site(address: &str) -> Result<Vec<Imported>, Fault> {
    let is_long =
        |run: &&str| run.len() >= 64 && run.chars().filter(|&it| is_cell(it)).count() >= run.len() - 5;
    let runs: Vec<&str> = address.pieces("/?&=#:;").filter(is_long).collect();
    let puzzles = text::puzzles_in(&runs.join(" "), false)?;
    if puzzles.is_empty() {
        return Err(Fault::NeedsServer);
    }
    refuse_variant_page(address).map(|()| puzzles)
}

fn refuse_variant_page(address: &str) -> Result<(), Fault> {
    VARIANT_PAGES
        .iter()
        .find(|&page| mentions(address, &[page]))
        .map_or(Ok(()), |page| Err(Fault::named_variant(page)))
}

/// The value of a query's parameter. A `+` stays as it is, since payloads in base 64 are not escaped.
#[inline(never)]
fn parameter<'a>(url: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = url.pieces("?&;#").skip(1);
    pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

#[inline(never)]
fn alphanumeric_start(text: &str) -> &str {
    text.split(|it: char| !it.is_ascii_alphanumeric()).next().unwrap_or_default()
}

fn percent_decoded(url: &str) -> String {
    percent_encoding::percent_decode_str(url).decode_utf8_lossy().into()
}
