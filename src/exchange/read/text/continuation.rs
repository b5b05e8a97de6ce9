//! One puzzle shown in several grids, as on Simple Sudoku's clipboard and in forum posts: the givens,
//! perhaps the state of play, and then the candidates.

use crate::exchange::read::findings::Findings;
use crate::exchange::read::progress::{extends, set_entries};
use crate::exchange::read::raw_grid::RawGrid;
use crate::grid::Grid;

/// Fewer givens than any puzzle has would fit a later grid by chance.
const FEWEST_GIVENS: usize = 17;

/// How the latest puzzle has been shown so far, which decides what a further grid means.
#[derive(Clone, Copy, Default)]
pub struct Continuation {
    /// Whether its first grid had Simple Sudoku's frame.
    is_framed: bool,
    has_state: bool,
}

impl Continuation {
    /// Candidates come last, so nothing continues a puzzle that starts with them.
    pub fn start(grid: &RawGrid, is_framed: bool, findings: &mut Findings) -> Self {
        if grid.has_candidates() {
            findings.close_latest();
        }
        Self { is_framed, has_state: false }
    }

    /// Whether the grid is more about these givens, and not another puzzle.
    pub fn accepts(self, grid: &RawGrid, is_framed: bool, givens: &Grid) -> bool {
        let is_same_clipboard = is_framed && self.is_framed;
        let may_be_its_candidates = grid.has_candidates() && givens.filled().len() >= FEWEST_GIVENS;
        (is_same_clipboard || may_be_its_candidates) && extends(&grid.single_digits(), givens)
    }

    pub fn add(&mut self, grid: &RawGrid, findings: &mut Findings) {
        if self.has_state || grid.has_candidates() {
            self.add_candidates(grid, findings);
        } else {
            findings.revise_latest(|board| set_entries(board, &grid.single_digits()));
        }
        self.has_state = true;
    }

    fn add_candidates(self, grid: &RawGrid, findings: &mut Findings) {
        findings.revise_latest(|board| {
            for cell in !board.grid().filled() {
                match grid.placed(cell) {
                    // Where the state was shown, any further digit is a lone candidate.
                    Some(digit) if !self.has_state => board[cell].entry = Some(digit),
                    _ => board[cell].pencil = grid.at(cell).digits(),
                }
            }
        });
        findings.close_latest();
    }
}
