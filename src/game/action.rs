//! What the player meant, and the edit that it comes to.

use super::{Board, Edit, EditKind, History, Mode, Square};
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
                fill_marks(&mut board, &history.struck());
            }
            &Self::Refill(cells) => refill(&mut board, cells),
            Self::Replace(filling) => board = board.with_entries(filling),
            Self::Hint { placements, eliminations, marks } => {
                kind = EditKind::Hint(eliminations.clone());
                for &Possibility { coord, symbol } in eliminations {
                    strike(&mut board[coord], symbol, marks[coord]);
                }
                for &Possibility { coord, symbol } in placements {
                    enter(&mut board, CoordSet::of(coord), symbol, auto_delete);
                }
            }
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
    // A conflicting entry is a slip, and correcting it would not bring the marks back.
    for coord in cells - board.conflicting_cells() {
        for peer in board.shape().peers(coord) {
            board[peer].pencil.remove(symbol);
            board[peer].center.remove(symbol);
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

fn fill_marks(board: &mut Board, struck: &CoordMap<SymbolSet>) {
    let candidates = board.candidates();
    for coord in board.filling().empty_cells() {
        board[coord].pencil = candidates[coord] - (struck[coord] - board[coord].pencil);
    }
}

fn refill(board: &mut Board, cells: CoordSet) {
    let candidates = board.candidates();
    for coord in cells & board.filling().empty_cells() {
        board[coord].pencil = candidates[coord];
    }
}

/// An unmarked cell gets the candidates that are left, so that the step leaves something to see.
fn strike(square: &mut Square, symbol: Symbol, candidates: SymbolSet) {
    if (square.pencil | square.center).is_empty() {
        square.pencil = candidates;
    }
    square.pencil.remove(symbol);
    square.center.remove(symbol);
}
