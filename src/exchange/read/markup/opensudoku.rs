//! OpenSudoku's XML, in versions 1 to 3.

use super::xml::{self, XmlTag};
use crate::exchange::error::{Container, Fault};
use crate::exchange::imported::Imported;
use crate::exchange::read::characters::plain;
use crate::exchange::read::collection::CollectionItem;
use crate::exchange::read::raw_cell::digits_in;
use crate::exchange::read::raw_grid::board_of_chars;
use crate::grid::{Cell, Digit, DigitSet, Grid, MarkedGrid};

const DAMAGED: Fault = Fault::Damaged(Container::OpenSudoku);

/// `document` ends with a line end.
pub fn read(document: &str) -> Vec<CollectionItem> {
    let mut items = Vec::new();
    let mut title = String::new();
    for tag in xml::tags(document) {
        match tag.name {
            "name" => title = tag.text(),
            "folder" => title = tag.attribute("name").unwrap_or_default(),
            "game" => {
                let puzzle = read_game(&tag).map(|board| Imported::from_board(board).titled(&title));
                items.push(CollectionItem { offset: tag.offset, puzzle });
            }
            "/opensudoku" => return items,
            _ => {}
        }
    }
    // A cut within the last game has been reported with it.
    if items.last().is_none_or(|last| last.puzzle != Err(DAMAGED)) {
        items.push(CollectionItem { offset: document.len().saturating_sub(1), puzzle: Err(DAMAGED) });
    }
    items
}

/// Its data is either 81 digits, or a version and then the cells.
fn read_game(tag: &XmlTag) -> Result<MarkedGrid, Fault> {
    let data = tag.attribute("data").or_else(|| tag.attribute("cells_data")).ok_or(DAMAGED)?;
    let data = plain(&data);
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return board_of_chars(data.trim());
    };
    let (version, cells) = versioned.trim().split_once(' ').ok_or(DAMAGED)?;
    read_cells(version.parse().map_err(|_| DAMAGED)?, cells.trim()).ok_or(DAMAGED)
}

/// Each cell is `value|marks|editable|`. Before `editable`, version 4 adds a second set of marks, and version 5
/// then a color.
fn read_cells(version: u8, cells: &str) -> Option<MarkedGrid> {
    if !(1..=5).contains(&version) {
        return None;
    }
    // Version 2 doubles the bar after marks. Only version 1 may leave a field empty.
    let mut fields = cells.split('|').filter(|field| version == 1 || !field.is_empty());
    let marks = |field: &str| match version {
        1 => Some(digits_in(field)),
        _ => Some(DigitSet::from_bits(field.parse::<u32>().ok()? as u16)),
    };
    let mut board = MarkedGrid::new(Grid::EMPTY);
    for cell in Cell::all() {
        let digit = match fields.next()?.parse().ok()? {
            0 => None,
            value => Some(Digit::new(value)?),
        };
        let pencil = marks(fields.next()?)?;
        let center = if version >= 4 { marks(fields.next()?)? } else { DigitSet::EMPTY };
        if version >= 5 {
            let _color = fields.next()?;
        }
        match fields.next()? {
            "0" => board.givens[cell] = digit,
            "1" => {
                board[cell].entry = digit;
                board[cell].pencil = pencil;
                board[cell].center = center;
            }
            _ => return None,
        }
    }
    fields.all(str::is_empty).then_some(board)
}
