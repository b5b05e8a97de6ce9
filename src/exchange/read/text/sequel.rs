//! One puzzle told in several grids, as on Simple Sudoku's clipboard and in forum posts: the givens,
//! perhaps the state of play, and then the candidates.

use crate::exchange::read::findings::Findings;
use crate::exchange::read::marks::{Marks, enter};
use crate::grid::Grid;

/// Fewer givens than any puzzle has would fit a later grid by chance.
const FEWEST_GIVENS: usize = 17;

/// How much has been told of the latest puzzle.
#[derive(Clone, Copy, Default)]
pub struct Story {
    is_framed: bool,
    has_state: bool,
}

impl Story {
    pub fn start(marks: &Marks, is_framed: bool, findings: &mut Findings) -> Self {
        if marks.has_candidates() {
            findings.close();
        }
        Self { is_framed, has_state: false }
    }

    /// Whether a grid that has all of these givens is more about them, and not another puzzle.
    pub fn goes_on(self, givens: &Grid, marks: &Marks, is_framed: bool) -> bool {
        let is_telling = givens.filled().len() >= FEWEST_GIVENS;
        (is_framed && self.is_framed) || (marks.has_candidates() && is_telling)
    }

    pub fn add(&mut self, marks: &Marks, findings: &mut Findings) {
        let has_state = self.has_state;
        self.has_state = true;
        if !has_state && !marks.has_candidates() {
            return findings.revise(&|board| enter(board, &marks.grid()));
        }
        findings.revise(&|board| {
            for cell in !board.grid().filled() {
                // Where the state was shown, any further digit is a lone candidate.
                match marks.placed(cell).filter(|_| !has_state) {
                    Some(digit) => board[cell].entry = Some(digit),
                    None => board[cell].pencil = marks.at(cell).digits(),
                }
            }
        });
        findings.close();
    }
}
