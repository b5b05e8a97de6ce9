//! A picture of the board, black on white, that needs nothing from outside.

use super::digits_text;
use crate::grid::Cell;
use crate::grid::MarkedGrid;

/// A cell's side. The view box has a margin of 6 around the nine.
const SIDE: usize = 60;
const PLAYER_INK: &str = "#1d4ed8";
const TINTS: [&str; 9] =
    ["#fecaca", "#fed7aa", "#fef08a", "#bbf7d0", "#99f6e4", "#bfdbfe", "#ddd6fe", "#fbcfe8", "#d4d4d8"];

pub fn picture(board: &MarkedGrid, title: Option<&str>) -> String {
    let title = title.unwrap_or("Sudoku").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"552\" height=\"552\" viewBox=\"-6 -6 552 552\" \
         role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n\
         <title>{title}</title>\n\
         <rect x=\"-6\" y=\"-6\" width=\"552\" height=\"552\" fill=\"#fff\"/>\n"
    );
    Cell::all().for_each(|cell| draw_cell(board, cell, &mut svg));
    for (step, color, width) in [(1, "#999", 1), (3, "#000", 3)] {
        let lines = (0..=9).step_by(step).map(|index| format!("M{0} 0v540M0 {0}h540", index * SIDE));
        let path: String = lines.collect();
        svg += &format!(
            "<path d=\"{path}\" stroke=\"{color}\" stroke-width=\"{width}\" stroke-linecap=\"square\"/>\n"
        );
    }
    svg + "</svg>"
}

fn draw_cell(board: &MarkedGrid, cell: Cell, svg: &mut String) {
    let (left, top) = (cell.column_index() * SIDE, cell.row_index() * SIDE);
    let square = board[cell];
    for (place, color) in square.colors.iter().enumerate() {
        // Each stripe runs to the cell's right edge, and the next covers the rest of it.
        let offset = place * SIDE / square.colors.len();
        let (x, width, tint) = (left + offset, SIDE - offset, TINTS[color.index()]);
        *svg +=
            &format!("<rect x=\"{x}\" y=\"{top}\" width=\"{width}\" height=\"{SIDE}\" fill=\"{tint}\"/>\n");
    }
    let mut write = |text: String, x: usize, y: usize, size: usize| {
        let (x, y) = (left + x, top + y);
        let style = match board.givens[cell] {
            Some(_) => "font-weight=\"bold\"".into(),
            None => format!("fill=\"{PLAYER_INK}\""),
        };
        *svg += &format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" {style}>{text}</text>\n");
    };
    if let Some(digit) = board.digit(cell) {
        return write(digit.to_string(), 30, 44, 38);
    }
    // Beside center marks, pencil marks keep to the top and the bottom.
    let per_row = if square.center.is_empty() { 3 } else { 5 };
    for digit in square.pencil {
        let (row, column) = (digit.index() / per_row, digit.index() % per_row);
        match per_row {
            3 => write(digit.to_string(), 13 + column * 17, 18 + row * 17, 15),
            _ => write(digit.to_string(), 8 + column * 11, 15 + row * 39, 12),
        }
    }
    if !square.center.is_empty() {
        write(digits_text(square.center), 30, 35, (96 / square.center.len()).min(16));
    }
}
