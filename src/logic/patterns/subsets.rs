//! Pairs, triples and quads: as many digits as cells, tied to each other within a house.

use std::ops::ControlFlow::Continue;

use super::singles::houses_by_ease;
use super::{Pattern, Search};
use crate::grid::{Candidate, Candidates, CellSet, DigitSet, House};
use crate::logic::Flow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Cells that can take only as many digits as there are cells use those digits up.
pub fn naked(search: &mut Search, size: usize) -> Flow {
    let candidates = search.candidates;
    let small = candidates.cells_with_up_to(size);
    for house in houses_by_ease() {
        for cells in (small & house.cells()).subsets(size) {
            let digits = candidates.digits_in(cells);
            // Cells that share a line and a box are reported once, for the line.
            if digits.len() == size && cells.common_houses().first() == Some(house) {
                let subset = Subset { house, cells, digits };
                search.eliminate(
                    candidates.among(cells.common_peers(), digits),
                    Pattern::NakedSubset(subset),
                )?;
            }
        }
    }
    Continue(())
}

fn each_hidden(candidates: &Candidates, size: usize, mut visit: impl FnMut(Subset) -> Flow) -> Flow {
    for house in houses_by_ease() {
        let scarce =
            DigitSet::ALL.filter(|digit| (2..=size).contains(&candidates.places(digit, house).len()));
        for digits in scarce.subsets(size) {
            let cells = candidates.cells_with_any(digits) & house.cells();
            if cells.len() == size {
                visit(Subset { house, cells, digits })?;
            }
        }
    }
    Continue(())
}

/// Digits that fit in only as many cells as there are digits fill those cells.
pub fn hidden(search: &mut Search, size: usize) -> Flow {
    let candidates = search.candidates;
    each_hidden(candidates, size, |subset| {
        search.eliminate(candidates.among(subset.cells, !subset.digits), Pattern::HiddenSubset(subset))
    })
}

/// A hidden subset that at once leaves a hidden single in its house.
pub fn direct(search: &mut Search, size: usize) -> Flow {
    let candidates = search.candidates;
    each_hidden(candidates, size, |subset| {
        for digit in candidates.digits_in(subset.cells) - subset.digits {
            if let Some(cell) = (candidates.places(digit, subset.house) - subset.cells).only() {
                search.place(Candidate::new(cell, digit), Pattern::DirectSubset(subset))?;
            }
        }
        Continue(())
    })
}
