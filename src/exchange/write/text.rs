//! Grids drawn in text, of digits or of candidates.

use std::array;

use super::cells::{by_rows, digit_or_dot, digits_text};
use crate::grid::{Candidates, Cell, DigitSet, Grid, MarkedGrid};

pub fn grid(grid: &Grid) -> String {
    framed('+', |cell| digit_or_dot(grid[cell]))
}

/// Simple Sudoku's clipboard, which HoDoKu reads too. Candidates alone cannot tell givens from entries, nor
/// a lone candidate from either, so the givens come first, and then the state of play where it is needed.
pub fn candidates(board: &MarkedGrid) -> String {
    let state = board.grid();
    let allowed = Candidates::of(&state);
    let shown = |cell| match (state[cell], board.marks(cell)) {
        (Some(digit), _) => DigitSet::of(digit),
        (None, DigitSet::EMPTY) => allowed.at(cell),
        (None, marks) => marks,
    };
    let has_lone_candidate = Cell::all().any(|cell| state[cell].is_none() && shown(cell).len() == 1);

    let mut grids = vec![framed('*', |cell| digit_or_dot(board.givens[cell]))];
    if state != board.givens || has_lone_candidate {
        grids.push(framed('*', |cell| digit_or_dot(state[cell])));
    }
    grids
        .push(framed('*', |cell| if shown(cell).is_empty() { ".".into() } else { digits_text(shown(cell)) }));
    grids.join("\n\n")
}

/// Nine rows in a frame with these corners, each column as wide as its widest cell.
fn framed(corner: char, text_of: impl Fn(Cell) -> String) -> String {
    let rows = by_rows(text_of);
    let widths: [usize; 9] =
        array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or_default());
    // A box has a space before each of its three cells, and one after them.
    let dashes: Vec<String> =
        widths.chunks(3).map(|widths| "-".repeat(widths.iter().sum::<usize>() + 4)).collect();
    let rule = |end: char| format!("{end}{}{end}", dashes.join("+"));

    let mut text = rule(corner);
    for (index, row) in rows.iter().enumerate() {
        text.push('\n');
        text += &framed_row(row, &widths);
        match index {
            2 | 5 => text += &format!("\n{}", rule('+')),
            8 => text += &format!("\n{}", rule(corner)),
            _ => {}
        }
    }
    text
}

/// Such as `| 5 3 . | . 7 . | . . . |`.
fn framed_row(cells: &[String; 9], widths: &[usize; 9]) -> String {
    let mut text = String::from("|");
    for (column, (cell, &width)) in cells.iter().zip(widths).enumerate() {
        text.push(' ');
        text += cell;
        text += &" ".repeat(width - cell.len());
        if column % 3 == 2 {
            text += " |";
        }
    }
    text
}
