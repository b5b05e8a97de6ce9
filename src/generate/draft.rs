//! A puzzle in the making, and the changes that keep its solution the only one.

use super::Symmetry;
use super::dice::Dice;
use crate::grid::{Cell, CellSet, Grid, HouseKind};
use crate::solve::{Verdict, solve};

/// Symmetric clues, some in every row and column, that have exactly one solution.
#[derive(Clone, Copy)]
pub struct Draft {
    pub solution: Grid,
    clues: CellSet,
    symmetry: Symmetry,
}

impl Draft {
    /// A random solution with every cell a clue.
    pub fn full(symmetry: Symmetry, dice: &mut Dice) -> Self {
        let mut solution = Grid::EMPTY;
        fill(&mut solution, 0, dice);
        Self { solution, clues: CellSet::ALL, symmetry }
    }

    pub fn givens(&self) -> Grid {
        self.solution.keeping(self.clues)
    }

    /// Takes away clues in random order, until none can go without leaving fewer than `floor`.
    pub fn thin(&mut self, floor: usize, dice: &mut Dice) {
        for orbit in dice.shuffled(self.symmetry.orbits(self.clues)) {
            let thinner = Self { clues: self.clues - orbit, ..*self };
            if thinner.clues.len() >= floor && thinner.is_spread() && thinner.is_unique() {
                *self = thinner;
            }
        }
    }

    fn is_spread(&self) -> bool {
        let mut lines = HouseKind::Row.houses().chain(HouseKind::Column.houses());
        lines.all(|line| line.cells().intersects(self.clues))
    }

    fn is_unique(&self) -> bool {
        matches!(solve(&self.givens()), Verdict::Unique(_))
    }
}

/// Fills the cells from `index` on, trying digits in random order. False where they cannot be filled.
fn fill(grid: &mut Grid, index: usize, dice: &mut Dice) -> bool {
    if index == 81 {
        return true;
    }
    let cell = Cell::from_index(index);
    for digit in dice.shuffled(grid.allowed_at(cell)) {
        grid[cell] = Some(digit);
        if fill(grid, index + 1, dice) {
            return true;
        }
    }
    grid[cell] = None;
    false
}
