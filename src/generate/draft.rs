//! A puzzle in the making.
//!
//! It asks the solver only how many solutions there are, and never which it finds first, so a change to the
//! solver cannot change what a seed gives.

use super::Symmetry;
use super::seeded_rng::SeededRng;
use crate::grid::{CellSet, Grid, House};
use crate::solve::{Verdict, solve};

/// What the clues must look like.
#[derive(Clone, Copy)]
pub struct ClueRules {
    pub symmetry: Symmetry,
    pub fewest_clues: usize,
}

impl ClueRules {
    /// Whether there are enough clues, with some in every row and column.
    fn admits(self, clues: CellSet) -> bool {
        clues.len() >= self.fewest_clues && House::lines().all(|line| line.cells().intersects(clues))
    }
}

/// Givens that keep to the clue rules and have exactly one solution.
#[derive(Clone, Copy)]
pub struct Draft {
    pub givens: Grid,
    pub solution: Grid,
    rules: ClueRules,
}

impl Draft {
    /// A random draft with no clue to spare.
    pub fn new(rules: ClueRules, rng: &mut SeededRng) -> Self {
        Self::grown_from(Grid::EMPTY, rules, rng)
    }

    /// Another draft that shares most of this one's clues. Its solution may differ.
    pub fn varied(&self, rng: &mut SeededRng) -> Self {
        let clues = self.givens.filled();
        let orbits = rng.shuffled(self.rules.symmetry.orbits(clues));
        let mut dropped = 0;
        loop {
            dropped += 1;
            let kept = orbits.iter().skip(dropped).copied().collect();
            let varied = Self::grown_from(self.givens.keeping(kept), self.rules, rng);
            if varied.givens != self.givens {
                return varied;
            }
        }
    }

    pub fn clue_count(&self) -> usize {
        self.givens.filled().len()
    }

    /// This draft with these cells given too.
    pub fn revealing(&self, cells: CellSet) -> Self {
        Self { givens: self.solution.keeping(self.givens.filled() | cells), ..*self }
    }

    /// Adds random clues to a solvable grid until it has one solution, then thins them out.
    fn grown_from(mut givens: Grid, rules: ClueRules, rng: &mut SeededRng) -> Self {
        let mut clues = givens.filled();
        let old_orbits = rng.shuffled(rules.symmetry.orbits(clues));
        let mut new_orbits = Vec::new();
        let mut solution = None;
        for orbit in rng.shuffled(rules.symmetry.orbits(!clues)) {
            for cell in orbit {
                for digit in rng.shuffled(givens.allowed_at(cell)) {
                    givens[cell] = Some(digit);
                    match solve(&givens) {
                        Verdict::Invalid | Verdict::Unsolvable => continue,
                        Verdict::Multiple(..) => {}
                        Verdict::Unique(only) => solution = Some(only),
                    }
                    break;
                }
            }
            clues |= orbit;
            new_orbits.push(orbit);
            if solution.is_some() && rules.admits(clues) {
                break;
            }
        }
        let draft = Self { givens, solution: solution.unwrap_or(givens), rules };
        // Old clues go first, or the new ones would often just be taken away again.
        draft.thinned(old_orbits.into_iter().chain(rng.shuffled(new_orbits)))
    }

    fn thinned(mut self, orbits: impl Iterator<Item = CellSet>) -> Self {
        let mut clues = self.givens.filled();
        for orbit in orbits {
            let mut thinner = self.givens;
            for cell in orbit {
                thinner[cell] = None;
            }
            if self.rules.admits(clues - orbit) && matches!(solve(&thinner), Verdict::Unique(_)) {
                self.givens = thinner;
                clues -= orbit;
            }
        }
        self
    }
}
