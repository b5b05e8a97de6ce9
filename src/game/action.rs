//! What the player meant, and the edit that it comes to.

use super::lists::Allowance;
use super::{Board, Edit, EditKind, History, Mode};
use crate::puzzle::{Coord, CoordMap, CoordSet, Filling, Possibility, Symbol, SymbolSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Adds the symbol to all the cells, unless all have it; then takes it out.
    Toggle(CoordSet, Mode, Symbol),
    /// Removes the top layer that any of the cells shows.
    Erase(CoordSet, Mode),
    FillMarks,
    /// Marks every symbol that these cells allow, struck or not.
    Refill(CoordSet),
    /// Makes the board what it was so many edits ago. Unlike Undo, this is an edit, and keeps all the others.
    GoBack(usize),
    /// Makes these symbols the entries.
    Replace(Filling),
    /// Takes a hint's step. `marks` are the candidates that it started from.
    Hint {
        placements: Vec<Possibility>,
        eliminations: Vec<Possibility>,
        marks: CoordMap<SymbolSet>,
    },
}

impl Action {
    pub fn edit(&self, history: &History, auto_delete: bool) -> Edit {
        let mut board = history.board().clone();
        let mut kind = EditKind::Move;
        match self {
            &Self::Toggle(cells, mode, symbol) => toggle(&mut board, cells, mode, symbol, auto_delete),
            &Self::Erase(cells, mode) => erase(&mut board, cells, mode),
            Self::FillMarks => {
                kind = EditKind::FillMarks;
                fill_marks(&mut board, &history.ruled_out());
            }
            &Self::Refill(cells) => refill(&mut board, cells),
            &Self::GoBack(edits) => {
                return Edit::between(EditKind::GoBack, &board, &history.board_before(edits));
            }
            Self::Replace(filling) => board = board.with_entries(filling),
            Self::Hint { placements, eliminations, marks } => {
                kind = EditKind::Hint(eliminations.clone());
                strike(&mut board, eliminations, marks);
                for &Possibility { coord, symbol } in placements {
                    enter(&mut board, CoordSet::of(coord), symbol, auto_delete);
                }
            }
        }
        if board.filling() != history.board().filling() {
            board.restore_marks();
        }
        Edit::between(kind, history.board(), &board)
    }
}

/// Whether a mode's layer can be seen, and so changed, in a cell.
fn reaches(mode: Mode, board: &Board, coord: Coord) -> bool {
    match mode {
        Mode::Normal => board.given(coord).is_none(),
        Mode::Pencil | Mode::Center => board.symbol(coord).is_none(),
        Mode::Color => true,
    }
}

fn toggle(board: &mut Board, cells: CoordSet, mode: Mode, symbol: Symbol, auto_delete: bool) {
    // A keyboard has more digits than a small board.
    if !board.shape().symbols().contains(symbol) {
        return;
    }
    let cells = cells.filter(|coord| reaches(mode, board, coord));
    let all_have_it = cells.iter().all(|coord| mode.layer(board[coord]).contains(symbol));
    if mode == Mode::Normal && !all_have_it {
        return enter(board, cells, symbol, auto_delete);
    }
    for coord in cells {
        let layer = mode.layer(board[coord]);
        mode.set_layer(
            &mut board[coord],
            if all_have_it { layer.without(symbol) } else { layer.with(symbol) },
        );
    }
}

fn enter(board: &mut Board, cells: CoordSet, symbol: Symbol, auto_delete: bool) {
    let cells = cells & board.open_cells();
    for coord in cells {
        board[coord].entry = Some(symbol);
    }
    if !auto_delete {
        return;
    }
    // A conflicting entry is plainly a slip, and marks that vanish with it would only distract.
    for coord in cells - board.conflicting_cells() {
        for peer in board.shape().peers(coord) {
            board[peer].displace(symbol);
        }
    }
}

fn erase(board: &mut Board, cells: CoordSet, mode: Mode) {
    let layers_from_the_top = match mode {
        Mode::Normal | Mode::Pencil => [Mode::Normal, Mode::Pencil, Mode::Center, Mode::Color],
        Mode::Center => [Mode::Normal, Mode::Center, Mode::Pencil, Mode::Color],
        Mode::Color => [Mode::Color, Mode::Normal, Mode::Pencil, Mode::Center],
    };
    for layer in layers_from_the_top {
        let showing =
            cells.filter(|coord| reaches(layer, board, coord) && !layer.layer(board[coord]).is_empty());
        for coord in showing {
            layer.set_layer(&mut board[coord], SymbolSet::EMPTY);
        }
        if !showing.is_empty() {
            return;
        }
    }
}

/// What the player struck from a list stays struck, and so does what a hint ruled out, unless they put it back.
fn fill_marks(board: &mut Board, ruled_out: &[Possibility]) {
    let allowance = Allowance::on(board);
    for coord in board.filling().empty_cells() {
        let square = &mut board[coord];
        let by_hints: SymbolSet =
            ruled_out.iter().filter(|it| it.coord == coord).map(|it| it.symbol).collect();
        let struck = allowance.struck(coord, *square) | (by_hints - square.pencil);
        allowance.fill(coord, square, struck);
    }
}

fn refill(board: &mut Board, cells: CoordSet) {
    let allowance = Allowance::on(board);
    for coord in cells & board.filling().empty_cells() {
        allowance.fill(coord, &mut board[coord], SymbolSet::EMPTY);
    }
}

/// Each cell is left with just the candidates that the hint drew there, whatever notes it had.
fn strike(board: &mut Board, eliminations: &[Possibility], candidates: &CoordMap<SymbolSet>) {
    let allowance = Allowance::on(board);
    for coord in eliminations.iter().map(|it| it.coord).collect::<CoordSet>() {
        let gone: SymbolSet =
            eliminations.iter().filter(|it| it.coord == coord).map(|it| it.symbol).collect();
        let (left, square) = (candidates[coord] - gone, &mut board[coord]);
        if square.pencil.is_empty() && !square.center.is_empty() {
            square.write_center(left);
        } else {
            allowance.fill(coord, square, allowance.candidates(coord) - left);
            square.center -= gone;
        }
    }
}
