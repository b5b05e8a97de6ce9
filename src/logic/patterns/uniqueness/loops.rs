//! Unique loops: six or more cells that share two candidates, and lie two to a house.

use std::ops::ControlFlow::Continue;

use super::Deadly;
use crate::grid::{Candidates, Cell, CellSet, DigitSet, HouseSet};
use crate::logic::Flow;
use crate::logic::patterns::Search;

pub fn unique(search: &mut Search) -> Flow {
    search.best_first(|search| {
        let candidates = search.candidates;
        for digits in DigitSet::ALL.subsets(2) {
            let mut allowed = candidates.cells_with_all(digits);
            for start in allowed - candidates.cells_with_any(!digits) {
                let mut loop_search = LoopSearch { candidates, digits, allowed, loops: Vec::new() };
                loop_search.extend(start, CellSet::EMPTY, [HouseSet::EMPTY; 2]);
                for cells in loop_search.loops {
                    escape(search, &Deadly::on_pair(candidates, cells, digits))?;
                }
                allowed.remove(start);
            }
        }
        Continue(())
    })
}

fn escape(search: &mut Search, deadly: &Deadly) -> Flow {
    let for_length = match deadly.cells.len() {
        6 => 0,
        8 => 1,
        _ => 4,
    };
    search.harder_by(for_length);
    deadly.one_cell(search)?;
    deadly.one_digit(search)?;
    deadly.locked(search)?;
    deadly.subset(search, |naked, hidden| for_length + naked.min(hidden) - 1)
}

/// A search for the loops through one cell, which gives the two digits to its cells in turn.
struct LoopSearch<'a> {
    candidates: &'a Candidates,
    digits: DigitSet,
    allowed: CellSet,
    loops: Vec<CellSet>,
}

impl LoopSearch<'_> {
    /// The last argument holds the houses that have this cell's digit already, and those that have the other.
    fn extend(&mut self, cell: Cell, cells: CellSet, [same, other]: [HouseSet; 2]) {
        let (cells, same) = (cells.with(cell), same | cell.houses().into_iter().collect());
        let guarded = cells & self.candidates.cells_with_any(!self.digits);
        // No escape applies to more than two guarded cells, unless they share their one guard.
        if guarded.len() > 2 && (self.candidates.digits_in(guarded) - self.digits).len() > 1 {
            return;
        }
        if same == other {
            if cells.len() > 4 && !self.loops.contains(&cells) {
                self.loops.push(cells);
            }
            return;
        }
        for next in (self.allowed & cell.peers()) - other.cells() - cells {
            self.extend(next, cells, [other, same]);
        }
    }
}
