//! OpenSudoku's XML, in versions 1 and 2. It is flat enough that finding its tags is all the parsing needed.

use super::characters::plain;
use super::marks::{board_of_chars, digits_in};
use super::snip::Snip;
use crate::exchange::error::Fault;
use crate::exchange::{Imported, ReadError};
use crate::grid::MarkedGrid;
use crate::grid::{Cell, Digit, DigitSet, Grid};

const DAMAGED: Fault = Fault::Damaged(crate::exchange::error::Container::OpenSudoku);
const END_TAG: &str = "</opensudoku";

pub fn start_in(line: &str) -> Option<usize> {
    line.contains('<').then(|| line.cut("<opensudoku"))?.map(|(before, _)| before.len())
}

pub fn end_in(line: &str) -> Option<usize> {
    Some(line.cut(END_TAG)?.0.len() + END_TAG.len())
}

pub fn read(xml: &str, first_line: u64) -> Result<Vec<Imported>, ReadError> {
    let at = |fault: Fault, rest: &str| {
        let before = &xml.as_bytes()[..xml.len() - rest.len()];
        fault.at(first_line + before.iter().filter(|&&byte| byte == b'\n').count() as u64)
    };
    let mut puzzles = Vec::new();
    let mut title = String::new();
    let mut rest = xml;
    while let Some((_, tag)) = rest.cut("<") {
        let name_length = tag.until(" \t\n<>").len();
        let (name, attributes) = tag.split_at(name_length);
        rest = tag;
        match name {
            "/opensudoku" if puzzles.is_empty() => return Err(Fault::NoPuzzle.at(first_line)),
            "/opensudoku" => return Ok(puzzles),
            "name" => title = unescape(attributes.trim_start_matches('>').until("<")),
            "folder" => title = attribute(attributes, "name").unwrap_or_default(),
            "game" => {
                let board = attribute(attributes, "data").ok_or(DAMAGED).and_then(|data| game(&plain(&data)));
                puzzles.push(Imported::from_board(board.map_err(|fault| at(fault, tag))?).titled(&title));
            }
            _ if name.starts_with("!--") => rest = tag.cut("-->").unwrap_or_default().1,
            _ if name.starts_with("![CDATA[") => rest = tag.cut("]]>").unwrap_or_default().1,
            _ => {}
        }
    }
    Err(at(DAMAGED, "\n"))
}

/// `attributes` runs from just after a tag's name to the end of the document.
fn attribute(attributes: &str, wanted: &str) -> Option<String> {
    let mut rest = attributes.pieces("<").next()?;
    loop {
        let (name, quoted) = rest.cut("=")?;
        let quoted = quoted.trim_start();
        let quote = quoted.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
        let (value, after) = quoted[1..].split_once(quote)?;
        if name.trim() == wanted {
            return Some(unescape(value));
        }
        rest = after;
    }
}

/// Resolves entities, and makes a space of each line end.
fn unescape(text: &str) -> String {
    let entity = |name: &str| match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => {
            let number = name.strip_prefix('#')?;
            let (digits, radix) = number.strip_prefix('x').map_or((number, 10), |hex| (hex, 16));
            char::from_u32(digits.number(radix)?)
        }
    };
    let mut pieces = text.pieces("&");
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let resolved = piece.cut(";").and_then(|(name, after)| Some((entity(name)?, after)));
        let (character, after) = resolved.unwrap_or(('&', piece));
        plain.push(character);
        plain.push_str(after);
    }
    plain.replace('\n', " ")
}

/// Either 81 digits, or a version and then `value|note|editable|` for each cell.
fn game(data: &str) -> Result<MarkedGrid, Fault> {
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return board_of_chars(data.trim());
    };
    let (version, cells) = versioned.trim().cut(" ").ok_or(DAMAGED)?;
    let mut fields = cells.trim().pieces("|");
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for cell in Cell::all() {
        let mut field = || fields.next().ok_or(DAMAGED);
        let (value, note, editable) = (field()?, field()?, field()?);
        let digit = value
            .number(10)
            .filter(|&value| value <= 9)
            .map(|value| Digit::new(value as u8))
            .ok_or(DAMAGED)?;
        let pencil = match version {
            "1" => digits_in(note),
            "2" | "3" => DigitSet::from_bits(note.number(10).ok_or(DAMAGED)? as u16),
            _ => return Err(DAMAGED),
        };
        match editable {
            "0" => board.givens[cell] = digit,
            "1" => (board[cell].entry, board[cell].pencil) = (digit, pencil),
            _ => return Err(DAMAGED),
        }
    }
    if fields.all(str::is_empty) { Ok(board) } else { Err(DAMAGED) }
}
