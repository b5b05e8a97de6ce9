//! What stands between a board and its solution.

use serde::{Deserialize, Serialize};

use super::checking::wrong_entries;
use super::soundness::Work;
use crate::explain::Passage;
use crate::explain::lists::each_in_its_cell;
use crate::game::Drawing;
use crate::grid::{Candidate, CellSet, Grid, MarkedGrid};
use crate::text::{all_of, msg};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// Entries that have to go.
    pub wrong: Vec<Candidate>,
    /// True candidates that a full list of marks lacks. Empty while there are wrong entries.
    pub missing: Vec<Candidate>,
    /// Names the cells, and not their answers.
    pub passage: Passage,
}

/// Wrong digits come first. Marks can be judged only where the puzzle has one solution.
pub fn find_mistake(work: &Work, solution: Option<&Grid>) -> Option<Mistake> {
    wrong_digits(&work.marked).or_else(|| lost_candidates(work, solution?))
}

fn wrong_digits(board: &MarkedGrid) -> Option<Mistake> {
    let cells = wrong_entries(board);
    if cells.is_empty() {
        return None;
    }
    let wrong: Vec<_> =
        board.grid().keeping(cells).entries().map(|(cell, digit)| Candidate::new(cell, digit)).collect();
    let text = msg!("coach-wrong-entries", entries = each_in_its_cell(wrong.iter().copied()));
    Some(Mistake { wrong, missing: Vec::new(), passage: Passage::new(text, Drawing::outlining(cells)) })
}

fn lost_candidates(work: &Work, solution: &Grid) -> Option<Mistake> {
    let missing = work.missing_marks(solution);
    if missing.is_empty() {
        return None;
    }
    let cells: CellSet = missing.iter().map(|candidate| candidate.cell).collect();
    let text = msg!("coach-missing-candidates", cells = all_of(cells));
    Some(Mistake { wrong: Vec::new(), missing, passage: Passage::new(text, Drawing::outlining(cells)) })
}
