//! What 81 cells show, and the board that they stand for.

use super::raw_cell::RawCell;
use crate::exchange::error::Fault;
use crate::grid::{Cell, Digit, Grid, MarkedGrid};

/// A grid of candidates has at most this many blanks for each cell with several digits.
const MAX_BLANKS_PER_CANDIDATE_CELL: usize = 8;

/// 81 cells, with nothing foreign and no number among them.
pub struct RawGrid([RawCell; 81]);

impl RawGrid {
    pub fn new(cells: &[RawCell]) -> Result<Self, Fault> {
        let cells: [RawCell; 81] = cells.try_into().map_err(|_| Fault::of_cell_count(cells.len()))?;
        for (cell, raw) in Cell::all().zip(cells) {
            match raw {
                RawCell::Foreign(character) => return Err(Fault::Character(cell, character)),
                RawCell::Number => return Err(Fault::Number(cell)),
                _ => {}
            }
        }
        if let Some(index) = cells.iter().position(|&raw| raw == RawCell::MINUS_ONE) {
            if cells.contains(&RawCell::Blank('0')) {
                return Err(Fault::AmbiguousZero);
            }
            // Beside other blanks, it may be a 1 with a stray dash.
            if cells.iter().any(|&raw| raw.digits().is_empty() && raw != RawCell::MINUS_ONE) {
                return Err(Fault::Number(Cell::at(index / 9, index % 9)));
            }
        }
        Ok(Self(cells))
    }

    pub const fn at(&self, cell: Cell) -> RawCell {
        self.0[cell.index()]
    }

    /// The cells that show one digit.
    pub fn single_digits(&self) -> Grid {
        Grid::from_fn(|cell| self.at(cell).digit())
    }

    pub fn has_candidates(&self) -> bool {
        self.0.iter().any(|raw| raw.is_candidates())
    }

    /// The digit placed in a cell. One that is still a candidate in a peer is a lone candidate instead.
    pub fn placed(&self, cell: Cell) -> Option<Digit> {
        match self.at(cell) {
            RawCell::Digit(digit) if self.is_candidate_in_a_peer(cell, digit) => None,
            raw => raw.digit(),
        }
    }

    fn is_candidate_in_a_peer(&self, cell: Cell, digit: Digit) -> bool {
        cell.peers()
            .iter()
            .any(|peer| matches!(self.at(peer), RawCell::Candidates(digits) if digits.contains(digit)))
    }

    /// Placed digits are givens, unless they are said to be entries.
    pub fn board(&self) -> Result<MarkedGrid, Fault> {
        if let Some(cell) = self.stray_number() {
            return Err(Fault::Number(cell));
        }
        let mut board = MarkedGrid::new(Grid::EMPTY);
        for cell in Cell::all() {
            match (self.at(cell), self.placed(cell)) {
                (RawCell::Entry(entry), _) => board[cell].entry = Some(entry),
                (_, Some(given)) => board.givens[cell] = Some(given),
                (raw, None) => board[cell].pencil = raw.digits(),
            }
        }
        Ok(board)
    }

    /// A few cells of several digits among many blanks are slips of the hand, and not candidates.
    fn stray_number(&self) -> Option<Cell> {
        let first = Cell::all().find(|&cell| self.at(cell).is_candidates())?;
        let candidate_cells = self.0.iter().filter(|raw| raw.is_candidates()).count();
        let blanks = self.0.iter().filter(|raw| raw.digits().is_empty()).count();
        (blanks > candidate_cells * MAX_BLANKS_PER_CANDIDATE_CELL).then_some(first)
    }
}

pub fn board_of_cells(cells: &[RawCell]) -> Result<MarkedGrid, Fault> {
    RawGrid::new(cells)?.board()
}

/// The board of a text with a character for each cell.
pub fn board_of_chars(text: &str) -> Result<MarkedGrid, Fault> {
    board_of_cells(&RawCell::of_chars(text))
}

/// Whether no digit is twice in a house. Cells that have slipped out of place nearly always clash, so this
/// tells a right guess about a puzzle's layout from a wrong one.
pub fn has_no_clash(cells: &[RawCell]) -> bool {
    let digit_at = |cell: Cell| cells[cell.index()].digit();
    let clashes = |cell: Cell| {
        digit_at(cell).is_some() && cell.peers().iter().any(|peer| digit_at(peer) == digit_at(cell))
    };
    cells.len() == 81 && !Cell::all().any(clashes)
}
