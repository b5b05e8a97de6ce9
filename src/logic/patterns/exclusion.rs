//! Aligned exclusion: try every way to fill two or three cells, and drop the ways that empty a cell which
//! sees them all.

use std::ops::ControlFlow::Continue;

use super::{Pattern, Search};
use crate::grid::{Candidate, Candidates, Cell, CellSet, DigitSet};
use crate::logic::Flow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exclusion {
    pub cells: CellSet,
    /// Cells that see all of `cells`, and have few enough candidates to be emptied by them.
    pub witnesses: CellSet,
}

impl Exclusion {
    /// Visits each way to fill the cells that repeats no digit in a house, with a witness that it would
    /// empty.
    pub fn each_filling(self, candidates: &Candidates, visit: &mut dyn FnMut(&[Candidate], Option<Cell>)) {
        self.fill(candidates, &mut Vec::new(), visit);
    }

    fn fill(
        self,
        candidates: &Candidates,
        filling: &mut Vec<Candidate>,
        visit: &mut dyn FnMut(&[Candidate], Option<Cell>),
    ) {
        let Some(cell) = self.cells.iter().nth(filling.len()) else {
            let digits: DigitSet = filling.iter().map(|filled| filled.digit).collect();
            return visit(
                filling,
                self.witnesses.iter().find(|&witness| candidates.at(witness).is_subset_of(digits)),
            );
        };
        let taken =
            filling.iter().filter(|filled| filled.cell.sees(cell)).map(|filled| filled.digit).collect();
        for digit in candidates.at(cell) - taken {
            filling.push(Candidate::new(cell, digit));
            self.fill(candidates, filling, visit);
            filling.pop();
        }
    }
}

pub fn aligned(search: &mut Search, size: usize) -> Flow {
    let candidates = search.candidates;
    let small = candidates.cells_with_up_to(size);
    for pair in candidates.open_cells().subsets(2) {
        if (small & pair.common_peers()).len() < 2 {
            continue;
        }
        if size == 2 {
            exclude(search, pair, small)?;
        } else {
            // As in Sudoku Explainer, the third cell is a small one that sees one of the others.
            for third in (small & pair.seen()) - pair {
                exclude(search, pair.with(third), small)?;
            }
        }
    }
    Continue(())
}

fn exclude(search: &mut Search, cells: CellSet, small: CellSet) -> Flow {
    let candidates = search.candidates;
    let witnesses = (small & cells.common_peers()) - candidates.cells_with_any(!candidates.digits_in(cells));
    if witnesses.len() < 2 {
        return Continue(());
    }
    let exclusion = Exclusion { cells, witnesses };
    let mut unsupported = candidates.among(cells, DigitSet::ALL);
    exclusion.each_filling(candidates, &mut |filling, emptied| {
        if emptied.is_none() {
            unsupported.retain(|candidate| !filling.contains(candidate));
        }
    });
    search.eliminate(unsupported, Pattern::Exclusion(exclusion))
}
