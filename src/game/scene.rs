//! What each cell of a board shows.

use super::{Board, Selection, Settings, Square, Toggle};
use crate::grid::{Cell, CellSet, Digit, DigitSet};

/// A board as it is to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub board: Board,
    /// Cells that a check found wrong.
    pub wrong: CellSet,
    /// Where an explanation's pattern lives, and where it takes effect.
    pub tinted: CellSet,
    pub covered: CellSet,
    /// Digits that a solver has only guessed.
    pub guesses: CellSet,
    /// By cell, an explanation's candidates, which are drawn in place of the player's marks.
    pub candidates: Option<Vec<DigitSet>>,
    /// Clashes are shown whatever the settings say.
    pub conflicts_always: bool,
    /// The keypad's digit, in digit-first entry.
    pub picked: Option<Digit>,
}

/// A cell's background, from the weakest claim on it to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shade {
    #[default]
    Plain,
    Peer,
    SameDigit,
    Covered,
    Tinted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub given: Option<Digit>,
    pub square: Square,
    pub candidates: Option<DigitSet>,
    /// The mark to pick out, where the cell shows it.
    pub lit_mark: Option<Digit>,
    pub shade: Shade,
    pub selected: bool,
    pub focused: bool,
    pub conflict: bool,
    pub wrong: bool,
    pub guess: bool,
}

impl CellView {
    pub fn digit(&self) -> Option<Digit> {
        self.given.or(self.square.entry)
    }
}

impl Scene {
    pub fn of(board: Board) -> Self {
        let none = CellSet::EMPTY;
        Self {
            board,
            wrong: none,
            tinted: none,
            covered: none,
            guesses: none,
            candidates: None,
            conflicts_always: false,
            picked: None,
        }
    }

    pub fn views(&self, selection: Selection, settings: Settings) -> [CellView; 81] {
        let grid = self.board.grid();
        let conflicts = if self.conflicts_always || settings.has(Toggle::Conflicts) {
            grid.clashing_cells()
        } else {
            CellSet::EMPTY
        };
        // An explanation is easier to follow with nothing else lit.
        let shows = |toggle| settings.has(toggle) && self.candidates.is_none() && self.tinted.is_empty();
        let lit =
            self.picked.or(grid.digits_in(selection.cells).only()).filter(|_| shows(Toggle::HighlightDigit));
        let peers = selection.cells.only().filter(|_| shows(Toggle::HighlightHouses)).map(Cell::peers);

        std::array::from_fn(|index| {
            let cell = Cell::from_index(index);
            let square = self.board[cell];
            let shade = match () {
                () if self.tinted.contains(cell) => Shade::Tinted,
                () if self.covered.contains(cell) => Shade::Covered,
                () if lit.is_some() && grid[cell] == lit => Shade::SameDigit,
                () if peers.is_some_and(|peers| peers.contains(cell)) => Shade::Peer,
                () => Shade::Plain,
            };
            CellView {
                given: self.board.givens[cell],
                square,
                candidates: self.candidates.as_ref().and_then(|candidates| candidates.get(index).copied()),
                lit_mark: lit
                    .filter(|&lit| grid[cell].is_none() && (square.pencil | square.center).contains(lit)),
                shade,
                selected: selection.cells.contains(cell),
                focused: selection.focus == cell,
                conflict: conflicts.contains(cell),
                wrong: self.wrong.contains(cell),
                guess: self.guesses.contains(cell),
            }
        })
    }
}
