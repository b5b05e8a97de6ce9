//! Drawn grids, candidate grids and `.sdk` files.

use super::{digits_text, table};
use crate::grid::MarkedGrid;
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid};

pub fn grid(grid: &Grid) -> String {
    framed('+', &|cell| digit_text(grid[cell]))
}

/// Simple Sudoku's clipboard, which HoDoKu reads too. Candidates alone cannot tell givens from entries, nor
/// a lone candidate from either, so the givens come first, and then the state of play where it is needed.
pub fn candidates(board: &MarkedGrid) -> String {
    let state = board.grid();
    let allowed = Candidates::of(&state);
    let shown = |cell| match (state[cell], marks(board, cell)) {
        (Some(digit), _) => DigitSet::of(digit),
        (None, DigitSet::EMPTY) => allowed.at(cell),
        (None, marks) => marks,
    };
    let mut grids = vec![framed('*', &|cell| digit_text(board.givens[cell]))];
    if state != board.givens || Cell::all().any(|cell| state[cell].is_none() && shown(cell).len() == 1) {
        grids.push(framed('*', &|cell| digit_text(state[cell])));
    }
    grids.push(framed('*', &|cell| {
        if shown(cell).is_empty() { ".".into() } else { digits_text(shown(cell)) }
    }));
    grids.join("\n\n")
}

/// The format has one kind of mark, and one color for a cell.
pub fn sdk(board: &MarkedGrid, title: Option<&str>) -> String {
    let rows = |digit_at: &dyn Fn(Cell) -> Option<Digit>| table("", "\n", &|cell| digit_text(digit_at(cell)));
    let mut parts: Vec<String> = title.map(|title| format!("#D {title}")).into_iter().collect();
    if *board == MarkedGrid::new(board.givens) {
        parts.push(rows(&|cell| board.givens[cell]));
        return parts.join("\n");
    }
    parts.extend(["[Puzzle]".into(), rows(&|cell| board.givens[cell])]);
    parts.extend(["[State]".into(), rows(&|cell| board.digit(cell))]);
    if Cell::all().any(|cell| !marks(board, cell).is_empty()) {
        parts.extend(["[PencilMarks]".into(), table(",", "\n", &|cell| digits_text(marks(board, cell)))]);
    }
    if Cell::all().any(|cell| !board[cell].colors.is_empty()) {
        parts.extend(["[Colours]".into(), rows(&|cell| board[cell].colors.first())]);
    }
    parts.join("\n")
}

fn marks(board: &MarkedGrid, cell: Cell) -> DigitSet {
    board[cell].pencil | board[cell].center
}

fn digit_text(digit: Option<Digit>) -> String {
    digit.map_or('.', Digit::to_char).into()
}

/// Nine rows in a frame with these corners, each column as wide as its widest cell.
fn framed(corner: char, text_of: &dyn Fn(Cell) -> String) -> String {
    let width = |column| (0..9).map(|row| text_of(Cell::at(row, column)).len()).max().unwrap_or_default();
    let widths: [usize; 9] = std::array::from_fn(width);
    let dashes: Vec<String> =
        widths.chunks(3).map(|band| "-".repeat(band.iter().sum::<usize>() + 4)).collect();
    let rule = |end: char| format!("{end}{}{end}", dashes.join("+"));
    let mut text = rule(corner);
    for cell in Cell::all() {
        let (row, column) = (cell.row_index(), cell.column_index());
        let shown = text_of(cell);
        text += if column == 0 { "\n| " } else { " " };
        text += &shown;
        text += &" ".repeat(widths[column] - shown.len());
        if column % 3 == 2 {
            text += " |";
        }
        if column == 8 && row % 3 == 2 {
            text.push('\n');
            text += &rule(if row == 8 { corner } else { '+' });
        }
    }
    text
}
