//! Sue de Coq: cells in a line and a box that have as many digits as cells, with no digit able to repeat.

use std::ops::ControlFlow::Continue;

use super::subsets::Subset;
use super::{Pattern, Search};
use crate::grid::{Candidates, CellSet, DigitSet, House, HouseKind};
use crate::logic::Flow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SueDeCoq {
    /// Cells where the line meets the box, with at least two digits to spare.
    pub core: CellSet,
    /// Further cells of the line and of the box, which take up different ones of the spare digits.
    pub wings: [Subset; 2],
}

pub fn find(search: &mut Search) -> Flow {
    let candidates = search.candidates;
    search.best_first(|search| {
        for line in House::lines() {
            for block in line.cells().houses(HouseKind::Box) {
                let shared = candidates.open_cells() & line.cells() & block.cells();
                for core in shared.subsets(2).chain(shared.subsets(3)) {
                    around(search, core, line, block)?;
                }
            }
        }
        Continue(())
    })
}

fn around(search: &mut Search, core: CellSet, line: House, block: House) -> Flow {
    let candidates = search.candidates;
    let digits = candidates.digits_in(core);
    if digits.len() < core.len() + 2 {
        return Continue(());
    }
    let in_block = wings(candidates, block, core, digits);
    for a in wings(candidates, line, core, digits) {
        for &b in &in_block {
            let cells = core | a.cells | b.cells;
            // A digit from outside the core may be in both wings, and then counts twice.
            let needed = digits.len() + (a.digits - digits).len() + (b.digits - digits).len();
            if cells.len() == needed
                && !a.cells.intersects(b.cells)
                && !digits.intersects(a.digits & b.digits)
            {
                let swept = |own: Subset, other: Subset| {
                    candidates
                        .among(own.house.cells() - core - own.cells, own.digits | (digits - other.digits))
                };
                let pattern = Pattern::SueDeCoq(SueDeCoq { core, wings: [a, b] });
                search.harder_by(cells.len() - 4).eliminate([swept(a, b), swept(b, a)].concat(), pattern)?;
            }
        }
    }
    Continue(())
}

/// Sets of the house's other cells that must take at least one of the core's digits, and can do without one.
fn wings(candidates: &Candidates, house: House, core: CellSet, core_digits: DigitSet) -> Vec<Subset> {
    let others = (candidates.open_cells() & house.cells()) - core;
    let subsets = (1..others.len()).flat_map(|size| others.subsets(size));
    subsets
        .map(|cells| Subset { house, cells, digits: candidates.digits_in(cells) })
        .filter(|wing| {
            (wing.digits - core_digits).len() < wing.cells.len() && wing.digits.len() > wing.cells.len()
        })
        .collect()
}
