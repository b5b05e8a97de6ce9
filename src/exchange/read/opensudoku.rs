//! OpenSudoku's XML, in versions 1 and 2.

use super::characters::plain;
use super::raw_cell::digits_in;
use super::raw_grid::board_of_chars;
use super::xml::{self, XmlTag};
use crate::exchange::error::{Container, Fault, ReadError};
use crate::exchange::imported::Imported;
use crate::grid::{Cell, Digit, DigitSet, Grid, MarkedGrid};

const DAMAGED: Fault = Fault::Damaged(Container::OpenSudoku);
const START_TAG: &str = "<opensudoku";
const END_TAG: &str = "</opensudoku";

pub fn start_in(line: &str) -> Option<usize> {
    // Every line of text is tried, and one character is far quicker to look for.
    if line.contains('<') { line.find(START_TAG) } else { None }
}

pub fn end_in(line: &str) -> Option<usize> {
    Some(line.find(END_TAG)? + END_TAG.len())
}

/// `document` ends with a line end.
pub fn read(document: &str, first_line: u64) -> Result<Vec<Imported>, ReadError> {
    let line_at = |offset: usize| {
        first_line + document.bytes().take(offset).filter(|&byte| byte == b'\n').count() as u64
    };
    let mut puzzles = Vec::new();
    let mut title = String::new();
    for tag in xml::tags(document) {
        match tag.name {
            "name" => title = tag.text(),
            "folder" => title = tag.attribute("name").unwrap_or_default(),
            "game" => {
                let board = read_game(&tag).map_err(|fault| fault.at(line_at(tag.offset)))?;
                puzzles.push(Imported::from_board(board).titled(&title));
            }
            "/opensudoku" if puzzles.is_empty() => return Err(Fault::NoPuzzle.at(first_line)),
            "/opensudoku" => return Ok(puzzles),
            _ => {}
        }
    }
    Err(DAMAGED.at(line_at(document.len().saturating_sub(1))))
}

/// Its data is either 81 digits, or a version and then the cells.
fn read_game(tag: &XmlTag) -> Result<MarkedGrid, Fault> {
    let data = tag.attribute("data").ok_or(DAMAGED)?;
    let data = plain(&data);
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return board_of_chars(data.trim());
    };
    let (version, cells) = versioned.trim().split_once(' ').ok_or(DAMAGED)?;
    read_cells(version, cells.trim()).ok_or(DAMAGED)
}

/// Each cell is `value|note|editable|`.
fn read_cells(version: &str, cells: &str) -> Option<MarkedGrid> {
    let mut fields = cells.split('|');
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for cell in Cell::all() {
        let (value, note, editable) = (fields.next()?, fields.next()?, fields.next()?);
        let digit = match value.parse().ok()? {
            0 => None,
            value => Some(Digit::new(value)?),
        };
        let pencil = match version {
            "1" => digits_in(note),
            "2" | "3" => DigitSet::from_bits(note.parse::<u32>().ok()? as u16),
            _ => return None,
        };
        match editable {
            "0" => board.givens[cell] = digit,
            "1" => {
                board[cell].entry = digit;
                board[cell].pencil = pencil;
            }
            _ => return None,
        }
    }
    fields.all(str::is_empty).then_some(board)
}
