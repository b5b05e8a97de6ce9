//! The same puzzle with another look.

use super::SeededRng;
use crate::grid::{Candidate, Cell, Digit, Grid};

/// Renames the digits, reorders the bands, the stacks and the lines within them, and perhaps transposes.
/// Every deduction survives that, and so does the number of solutions.
pub struct Disguise {
    /// For each digit, row and column, the index that it moves to.
    digits: Vec<usize>,
    rows: Vec<usize>,
    columns: Vec<usize>,
    is_transposed: bool,
}

impl Disguise {
    /// Any disguise.
    pub fn random(rng: &mut SeededRng) -> Self {
        Self::with_lines(any_line_order, rng)
    }

    /// A disguise under which clues with half-turn symmetry keep it. There are 24 × 24 × 2 × 9! of them.
    pub fn keeping_half_turn(rng: &mut SeededRng) -> Self {
        Self::with_lines(mirrored_line_order, rng)
    }

    fn with_lines(line_order: fn(&mut SeededRng) -> Vec<usize>, rng: &mut SeededRng) -> Self {
        Self {
            digits: rng.shuffled(0..9),
            rows: line_order(rng),
            columns: line_order(rng),
            is_transposed: rng.below(2) == 1,
        }
    }

    pub fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let (row, column) = (self.rows[cell.row_index()], self.columns[cell.column_index()]);
        let cell = if self.is_transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        Candidate::new(cell, Digit::from_index(self.digits[digit.index()]))
    }

    pub fn grid(&self, grid: &Grid) -> Grid {
        let mut disguised = Grid::EMPTY;
        for (cell, digit) in grid.entries() {
            let entry = self.candidate(Candidate::new(cell, digit));
            disguised[entry.cell] = Some(entry.digit);
        }
        disguised
    }
}

/// The nine lines in an order that keeps each band together.
fn any_line_order(rng: &mut SeededRng) -> Vec<usize> {
    rng.shuffled(0..3).into_iter().flat_map(|band| rng.shuffled(3 * band..3 * band + 3)).collect()
}

/// Such an order in which lines that were opposite each other, as the first and the last are, stay so.
fn mirrored_line_order(rng: &mut SeededRng) -> Vec<usize> {
    let outer_band = [0, 6][rng.below(2)];
    let mut first_half = rng.shuffled(outer_band..outer_band + 3);
    first_half.push([3, 5][rng.below(2)]);
    let second_half = first_half.iter().rev().map(|line| 8 - line).collect();
    [first_half, vec![4], second_half].concat()
}
