//! KSudoku's saved game. Its cells run by columns.

use super::xml::{self, XmlTag};
use crate::exchange::error::{Container, Fault};
use crate::exchange::imported::Imported;
use crate::grid::{Cell, Digit, Grid, MarkedGrid};

const DAMAGED: Fault = Fault::Damaged(Container::Ksudoku);

pub fn read(document: &str) -> Result<Imported, Fault> {
    let mut board = None;
    for tag in xml::tags(document) {
        match (tag.name, &mut board) {
            ("graph", _) => refuse_other_shapes(&tag)?,
            ("values", None) => board = Some(MarkedGrid::new(givens(tag.text().trim())?)),
            ("simple-event", Some(board)) => replay(&tag, board).ok_or(DAMAGED)?,
            ("/ksudoku", Some(board)) => return Ok(Imported::from_board(board.clone())),
            _ => {}
        }
    }
    Err(DAMAGED)
}

fn refuse_other_shapes(graph: &XmlTag) -> Result<(), Fault> {
    // Older files have no `specific-type`.
    let shape = graph.attribute("specific-type").or_else(|| graph.attribute("type")).ok_or(DAMAGED)?;
    if !matches!(&*shape, "Plain" | "sudoku") {
        return Err(Fault::named_variant(&shape));
    }
    match graph.attribute("order").and_then(|side| side.parse().ok()).ok_or(DAMAGED)? {
        9 => Ok(()),
        side => Err(Fault::Size(side)),
    }
}

/// `_` is a blank, and `b` is 1.
fn givens(values: &str) -> Result<Grid, Fault> {
    if values.len() != 81 {
        return Err(DAMAGED);
    }
    let mut givens = Grid::EMPTY;
    for (index, letter) in values.bytes().enumerate() {
        if letter != b'_' {
            givens[cell_at(index)] = Some(Digit::new(letter.wrapping_sub(b'a')).ok_or(DAMAGED)?);
        }
    }
    Ok(givens)
}

fn cell_at(index: usize) -> Cell {
    Cell::at(index % 9, index / 9)
}

/// An event gives a cell either a value, or marks as nine bits.
fn replay(event: &XmlTag, board: &mut MarkedGrid) -> Option<()> {
    let cell = cell_at(event.attribute("index")?.parse().ok().filter(|&index| index < 81)?);
    let digit = event.attribute("value").and_then(|value| Digit::new(value.parse().ok()?));
    let bits = event.attribute("markers").unwrap_or_default();
    if event.attribute("given").is_some_and(|given| given == "true") {
        board.givens[cell] = digit;
        board[cell] = Default::default();
    } else if board.givens[cell].is_none() {
        let marked = (1..=9).zip(bits.bytes()).filter(|&(_, bit)| bit == b'1');
        board[cell].pencil = marked.filter_map(|(value, _)| Digit::new(value)).collect();
        board[cell].entry = digit;
    }
    Some(())
}
