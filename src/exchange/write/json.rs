//! A record on one line. Its `board` is suGOku's, so programs written for that API can take it.

use super::{digits_text, table};
use crate::exchange::layers::LAYERS;
use crate::grid::MarkedGrid;
use crate::grid::{Cell, Digit};

pub fn record(board: &MarkedGrid, title: Option<&str>) -> String {
    let member =
        |key: &str, text_of: &dyn Fn(Cell) -> String| format!("\"{key}\":[[{}]]", table(",", "],[", text_of));
    let number = |digit: Option<Digit>| String::from(digit.map_or('0', Digit::to_char));
    let mut members = vec![member("board", &|cell| number(board.givens[cell]))];
    if board.grid() != board.givens {
        members.push(member("entries", &|cell| number(board[cell].entry)));
    }
    for (key, layer) in LAYERS {
        let digits = |cell| *layer(&mut { board[cell] });
        if Cell::all().any(|cell| !digits(cell).is_empty()) {
            members.push(member(key, &|cell| format!("\"{}\"", digits_text(digits(cell)))));
        }
    }
    // A title has no control characters, so these two are all that JSON needs escaped.
    members.extend(
        title.map(|title| format!("\"title\":\"{}\"", title.replace('\\', "\\\\").replace('"', "\\\""))),
    );
    format!("{{{}}}", members.join(","))
}
