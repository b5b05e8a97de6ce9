//! What the player meant, and the edit that it comes to.

use super::{Board, Edit, EditKind, History, Square};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Normal,
    Pencil,
    Center,
    Color,
}

impl Mode {
    pub const fn name(self) -> &'static str {
        ["Normal", "Pencil", "Center", "Color"][self as usize]
    }

    pub const fn offered(with_center: bool) -> &'static [Self] {
        if with_center {
            &[Self::Normal, Self::Pencil, Self::Center, Self::Color]
        } else {
            &[Self::Normal, Self::Pencil, Self::Color]
        }
    }

    pub fn cycled(self, backward: bool, with_center: bool) -> Self {
        let modes = Self::offered(with_center);
        let place = modes.iter().position(|&mode| mode == self).unwrap_or(0);
        modes[(place + if backward { modes.len() - 1 } else { 1 }) % modes.len()]
    }

    /// What this mode has put in a square.
    pub fn layer(self, square: Square) -> DigitSet {
        match self {
            Self::Normal => square.entry.into_iter().collect(),
            Self::Pencil => square.pencil,
            Self::Center => square.center,
            Self::Color => square.colors,
        }
    }

    /// An entry keeps only the first of the digits.
    pub fn set_layer(self, square: &mut Square, digits: DigitSet) {
        match self {
            Self::Normal => square.entry = digits.first(),
            Self::Pencil => square.pencil = digits,
            Self::Center => square.center = digits,
            Self::Color => square.colors = digits,
        }
    }

    /// Whether this mode's layer can be seen, and so changed, in a cell.
    fn reaches(self, board: &Board, cell: Cell) -> bool {
        match self {
            Self::Normal => board.givens[cell].is_none(),
            Self::Pencil | Self::Center => board.digit(cell).is_none(),
            Self::Color => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Adds the digit to all the cells, unless all have it; then takes it out.
    Toggle(CellSet, Mode, Digit),
    /// Removes the top layer that any of the cells shows.
    Erase(CellSet, Mode),
    FillMarks,
    /// Marks every digit that these cells allow, struck or not.
    Refill(CellSet),
    /// Makes these digits the entries.
    Replace(Grid),
    /// Takes a hint's step. `marks` are the candidates that it started from, by cell.
    Hint {
        placements: Vec<Candidate>,
        eliminations: Vec<Candidate>,
        marks: Vec<DigitSet>,
    },
}

impl Action {
    pub fn edit(&self, history: &History, auto_delete: bool) -> Edit {
        let mut board = history.board().clone();
        let mut kind = EditKind::Move;
        match self {
            &Self::Toggle(cells, mode, digit) => toggle(&mut board, cells, mode, digit, auto_delete),
            &Self::Erase(cells, mode) => erase(&mut board, cells, mode),
            Self::FillMarks => {
                kind = EditKind::FillMarks;
                fill_marks(&mut board, &history.struck());
            }
            Self::Refill(cells) => {
                let grid = board.grid();
                (*cells - grid.filled()).iter().for_each(|cell| board[cell].pencil = grid.allowed_at(cell));
            }
            Self::Replace(grid) => {
                for cell in !board.givens.filled() {
                    board[cell].entry = grid[cell];
                }
            }
            Self::Hint { placements, eliminations, marks } => {
                kind = EditKind::Hint(eliminations.clone());
                for &Candidate { cell, digit } in eliminations {
                    strike(&mut board[cell], digit, marks.get(cell.index()).copied().unwrap_or_default());
                }
                for &Candidate { cell, digit } in placements {
                    enter(&mut board, CellSet::of(cell), digit, auto_delete);
                }
            }
        }
        Edit::between(kind, history.board(), &board)
    }
}

fn toggle(board: &mut Board, cells: CellSet, mode: Mode, digit: Digit, auto_delete: bool) {
    let cells = cells.filter(|cell| mode.reaches(board, cell));
    let all_have_it = cells.iter().all(|cell| mode.layer(board[cell]).contains(digit));
    if mode == Mode::Normal && !all_have_it {
        return enter(board, cells, digit, auto_delete);
    }
    for cell in cells {
        let layer = mode.layer(board[cell]);
        mode.set_layer(&mut board[cell], if all_have_it { layer.without(digit) } else { layer.with(digit) });
    }
}

fn enter(board: &mut Board, cells: CellSet, digit: Digit, auto_delete: bool) {
    let cells = cells - board.givens.filled();
    cells.iter().for_each(|cell| board[cell].entry = Some(digit));
    // A clashing digit is a slip, and correcting it would not bring the marks back.
    let holders = board.grid().cells_with(digit);
    for cell in cells.filter(|cell| auto_delete && !cell.peers().intersects(holders)) {
        for peer in cell.peers() {
            board[peer].pencil.remove(digit);
            board[peer].center.remove(digit);
        }
    }
}

fn erase(board: &mut Board, cells: CellSet, mode: Mode) {
    let layers = match mode {
        Mode::Normal | Mode::Pencil => [Mode::Normal, Mode::Pencil, Mode::Center, Mode::Color],
        Mode::Center => [Mode::Normal, Mode::Center, Mode::Pencil, Mode::Color],
        Mode::Color => [Mode::Color, Mode::Normal, Mode::Pencil, Mode::Center],
    };
    for layer in layers {
        let showing = cells.filter(|cell| layer.reaches(board, cell) && !layer.layer(board[cell]).is_empty());
        if !showing.is_empty() {
            return showing.iter().for_each(|cell| layer.set_layer(&mut board[cell], DigitSet::EMPTY));
        }
    }
}

fn fill_marks(board: &mut Board, struck: &[DigitSet; 81]) {
    let grid = board.grid();
    for cell in !grid.filled() {
        board[cell].pencil = grid.allowed_at(cell) - (struck[cell.index()] - board[cell].pencil);
    }
}

/// An unmarked cell gets the candidates that are left, so that the step leaves something to see.
fn strike(square: &mut Square, digit: Digit, candidates: DigitSet) {
    if (square.pencil | square.center).is_empty() {
        square.pencil = candidates;
    }
    square.pencil.remove(digit);
    square.center.remove(digit);
}
