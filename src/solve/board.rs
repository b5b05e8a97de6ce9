//! The candidates of all 81 cells, and the rules that narrow them without a branch.

use super::vector::{Boxes, CARRY, FULL};
use crate::grid::{Cell, Digit, Grid};

#[derive(Clone, Copy)]
pub struct VectorBoard<B> {
    /// The candidates at each place of a box. A filled cell keeps its digit as its only candidate.
    pub cells: [B; 9],
    /// The digits of each box's filled cells, which its open cells no longer have.
    placed: B,
}

pub enum Outlook<B> {
    /// The boxes whose sets are not empty cannot be completed.
    Contradiction(B),
    Solved,
    Stuck,
}

/// The candidates of a blank, and then of each digit.
const STARTING_SETS: [u16; 10] = [FULL, 1, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7, 1 << 8];

/// The cells of the first box. Adding `3 * CORNERS[n]` to one gives the same place in box `n`.
const CORNERS: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

#[inline(always)]
fn cell_at(box_index: usize, place: usize) -> Cell {
    Cell::from_index(3 * CORNERS[box_index] + CORNERS[place])
}

impl<B: Boxes> VectorBoard<B> {
    #[inline(always)]
    pub fn new(grid: &Grid) -> Self {
        let mut board = Self { cells: [B::splat(0); 9], placed: B::splat(0) };
        for (place, cell) in board.cells.iter_mut().enumerate() {
            let given = |box_index| usize::from(grid[cell_at(box_index, place)].map_or(0, Digit::get));
            *cell = B::new(std::array::from_fn(|box_index| STARTING_SETS[given(box_index)]));
        }
        board.naked_singles();
        board
    }

    /// The digits of a solved board. As a function of its own, it leaves the search more registers.
    #[inline(never)]
    pub fn solution(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (place, cell) in self.cells.into_iter().enumerate() {
            for (box_index, set) in cell.sets().into_iter().enumerate() {
                grid[cell_at(box_index, place)] = Some(Digit::from_index(set.trailing_zeros() as usize));
            }
        }
        grid
    }

    /// Applies the rules until a round of them fills no cell.
    #[inline(always)]
    pub fn settle(&mut self) -> Outlook<B> {
        loop {
            let before = self.placed;
            self.locked_candidates();
            let (missing, alone) = self.hidden_singles();
            let emptied = self.naked_singles();
            // A digit with one place is left unplaced where another such digit needs the same cell.
            let faults = missing | emptied | alone.without(self.placed);
            if !faults.is_zero() {
                return Outlook::Contradiction(faults);
            }
            if self.placed.without(before).is_zero() {
                break;
            }
        }
        if B::splat(FULL).without(self.placed).is_zero() {
            return Outlook::Solved;
        }
        // Two filled cells of a box rarely share a digit, so it is not worth asking in every round.
        let repeats = tally(self.cells).1 & self.placed;
        if repeats.is_zero() { Outlook::Stuck } else { Outlook::Contradiction(repeats) }
    }

    /// This board with the one cell that `mask` marks narrowed to the candidates in `kept`.
    #[inline(always)]
    pub fn narrowed(mut self, mask: &[B; 9], kept: B) -> Self {
        let single = kept.singles();
        for (cell, &mask) in self.cells.iter_mut().zip(mask) {
            *cell = cell.without(single | mask) | (kept & mask);
        }
        self.placed = self.placed | single;
        self
    }

    /// A digit crosses a band's three boxes in three different rows, and a stack's in three different
    /// columns. It stays in a box's row or column only if the other two boxes can complete such a crossing.
    #[inline(always)]
    fn locked_candidates(&mut self) {
        let [a, b, c, d, e, f, g, h, i] = self.cells;
        let rows = crossings([(a | b | c).beside(), (d | e | f).beside(), (g | h | i).beside()]);
        let columns = crossings([
            (a | d | g).above_and_below(),
            (b | e | h).above_and_below(),
            (c | f | i).above_and_below(),
        ]);
        for (place, cell) in self.cells.iter_mut().enumerate() {
            *cell = *cell & rows[place / 3] & columns[place % 3];
        }
    }

    /// A digit with one place in its box goes there. Returns the digits with no place, and those with one.
    #[inline(always)]
    fn hidden_singles(&mut self) -> (B, B) {
        let (present, repeated) = tally(self.cells);
        let alone = present.without(repeated);
        for cell in &mut self.cells {
            *cell = *cell & (alone | (*cell & alone).vacant());
        }
        (B::splat(FULL).without(present), alone)
    }

    /// A cell's only candidate leaves the rest of its box. Marks the boxes where a cell has none.
    #[inline(always)]
    fn naked_singles(&mut self) -> B {
        let mut singles = self.cells;
        let mut alive = B::splat(CARRY);
        for cell in &mut singles {
            alive = alive & (*cell + B::splat(FULL));
            *cell = cell.singles();
            self.placed = self.placed | *cell;
        }
        for (cell, single) in self.cells.iter_mut().zip(singles) {
            *cell = cell.without(self.placed) | single;
        }
        B::splat(CARRY).without(alive)
    }
}

/// From the digits of three lines in the two other boxes, the digits that each line may hold in this one.
#[inline(always)]
fn crossings<B: Boxes>([[a1, a2], [b1, b2], [c1, c2]]: [[B; 2]; 3]) -> [B; 3] {
    [(b1 & c2) | (c1 & b2), (a1 & c2) | (c1 & a2), (a1 & b2) | (b1 & a2)]
}

/// The digits that are in one cell of their box or more, and those in two or more.
#[inline(always)]
fn tally<B: Boxes>([a, b, c, d, e, f, g, h, i]: [B; 9]) -> (B, B) {
    let (top, middle, bottom) = (a | b | c, d | e | f, g | h | i);
    let repeated = in_two(a, b, c) | in_two(d, e, f) | in_two(g, h, i) | in_two(top, middle, bottom);
    (top | middle | bottom, repeated)
}

#[inline(always)]
fn in_two<B: Boxes>(a: B, b: B, c: B) -> B {
    (a & b) | ((a | b) & c)
}
