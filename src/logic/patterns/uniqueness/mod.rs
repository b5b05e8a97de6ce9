//! Uniqueness: a puzzle with one solution cannot end in a pattern whose digits could be swapped.
//!
//! Rectangles, loops and graves are such deadly patterns. They are found in different ways, and escaped in
//! the same.

pub mod grave;
pub mod loops;
pub mod rectangles;

use std::ops::ControlFlow::Continue;

use super::subsets::Subset;
use super::{Pattern, Search};
use crate::grid::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::{Evidence, Flow, Step};

/// Cells that would give a second solution if none of their guards were true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deadly {
    pub cells: CellSet,
    pub guards: Vec<Candidate>,
}

/// What follows from one of the guards being true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    /// The guards share a cell.
    OneCell,
    /// The guards share a digit.
    OneDigit,
    /// The guards act as one more cell of this naked subset.
    Subset(Subset),
    /// The two guarded cells are the only places for a digit of the pattern in a house.
    Locked(Digit, House),
    /// A digit of the rectangle has no other place in its rows and columns.
    Crossed(Digit),
    /// A digit of the rectangle has no other place in this corner's row and column.
    Corner(Digit, Cell),
}

/// Whether the step rests on a rectangle that has lost some of its own candidates. Sudoku Explainer does not
/// see those, so its ladder has to pass them by.
pub fn is_incomplete_rectangle(step: &Step, candidates: &Candidates) -> bool {
    matches!(&step.evidence, Evidence::Pattern(Pattern::Deadly(deadly, _))
        if deadly.core(candidates, deadly.cells).len() < 2 * deadly.cells.len())
}

impl Deadly {
    /// Cells that are deadly if they hold nothing but these two digits.
    fn on_pair(candidates: &Candidates, cells: CellSet, digits: DigitSet) -> Self {
        Self { cells, guards: candidates.among(cells, !digits) }
    }

    pub fn guarded_cells(&self) -> CellSet {
        self.guards.iter().map(|guard| guard.cell).collect()
    }

    pub fn guard_digits(&self) -> DigitSet {
        self.guards.iter().map(|guard| guard.digit).collect()
    }

    /// The candidates of these cells that are not guards.
    pub fn core(&self, candidates: &Candidates, cells: CellSet) -> Vec<Candidate> {
        let mut core = candidates.among(cells, DigitSet::ALL);
        core.retain(|candidate| !self.guards.contains(candidate));
        core
    }

    fn report(&self, search: &mut Search, eliminations: Vec<Candidate>, escape: Escape) -> Flow {
        if eliminations.is_empty() {
            return Continue(());
        }
        search.eliminate(eliminations, Pattern::Deadly(self.clone(), escape))
    }

    /// Type 1: the only guarded cell holds a guard.
    fn one_cell(&self, search: &mut Search) -> Flow {
        let guarded = self.guarded_cells();
        if guarded.len() != 1 {
            return Continue(());
        }
        self.report(search, self.core(search.candidates, guarded), Escape::OneCell)
    }

    /// Types 2 and 5: the only guard digit is in one of the guarded cells.
    fn one_digit(&self, search: &mut Search) -> Flow {
        if self.guards.len() > 1
            && let Some(digit) = self.guard_digits().only()
        {
            let targets = self.guarded_cells().common_peers();
            self.report(search, search.candidates.of_digit(digit, targets), Escape::OneDigit)?;
        }
        Continue(())
    }

    /// Type 3: the guards complete a naked subset. `surcharge` rates the step, given the size of that subset
    /// and of the hidden one that the house's other cells form.
    fn subset(&self, search: &mut Search, surcharge: impl Fn(usize, usize) -> usize) -> Flow {
        let (candidates, guarded) = (search.candidates, self.guarded_cells());
        if guarded.len() < 2 || self.guard_digits().len() < 2 {
            return Continue(());
        }
        for house in guarded.common_houses() {
            let others = (candidates.open_cells() & house.cells()) - guarded;
            for cells in (1..others.len()).flat_map(|size| others.subsets(size)) {
                let digits = candidates.digits_in(cells) | self.guard_digits();
                if digits.len() == cells.len() + 1 {
                    let tenths = surcharge(digits.len(), (others - cells).len() + 1);
                    let eliminations = candidates.among((cells | guarded).common_peers(), digits);
                    let escape = Escape::Subset(Subset { house, cells, digits });
                    self.report(search.harder_by(tenths), eliminations, escape)?;
                }
            }
        }
        Continue(())
    }

    /// Type 4: one of two guarded cells holds a locked digit, so the other holds a guard.
    fn locked(&self, search: &mut Search) -> Flow {
        let (candidates, guarded) = (search.candidates, self.guarded_cells());
        if guarded.len() != 2 {
            return Continue(());
        }
        for house in guarded.common_houses() {
            for digit in candidates.digits_in(guarded) - self.guard_digits() {
                if candidates.places(digit, house).is_subset_of(guarded) {
                    let mut eliminations = self.core(candidates, guarded);
                    eliminations.retain(|candidate| candidate.digit != digit);
                    self.report(search, eliminations, Escape::Locked(digit, house))?;
                }
            }
        }
        Continue(())
    }
}
