//! Where to guess.

use super::board::VectorBoard;
use super::vector::{Boxes, FULL};

/// A cell's score is this much for each open cell that it sees, plus its place, which is less.
const POINT: u16 = 16;

/// Few proper puzzles take this many dead ends.
const LONG_SEARCH: u64 = 512;

/// Guesses where most will follow, until the search grows long, and then where it keeps failing.
///
/// A sparse grid can hide a contradiction in one corner while the first way fills in the rest of it in
/// millions of ways. The second way goes straight to that corner.
#[derive(Default)]
pub struct Guesser {
    dead_ends: u64,
    /// The dead ends that each box has had a part in, since the search grew long.
    blame: [u64; 9],
}

impl Guesser {
    #[inline(always)]
    pub fn learn<B: Boxes>(&mut self, faults: B) {
        self.dead_ends += 1;
        if self.dead_ends > LONG_SEARCH {
            self.assign_blame(faults);
        }
    }

    /// Splits a stuck board in two: with one cell's lowest candidate placed, and with that candidate struck.
    #[inline(always)]
    pub fn split<B: Boxes>(&self, board: VectorBoard<B>) -> [VectorBoard<B>; 2] {
        let (box_index, place) = if self.dead_ends > LONG_SEARCH {
            self.most_blamed_cell(board.cells)
        } else {
            busiest_cell(board.cells)
        };
        // Picking the cell by mask, and not by index, lets the board stay in registers.
        let mut mask = [B::splat(0); 9];
        mask[place] = B::only(box_index);
        let mut digits = B::splat(0);
        for (cell, mask) in board.cells.into_iter().zip(mask) {
            digits = digits | (cell & mask);
        }
        [board.narrowed(&mask, digits.without(digits.rest())), board.narrowed(&mask, digits.rest())]
    }

    #[cold]
    fn assign_blame<B: Boxes>(&mut self, faults: B) {
        for (blame, fault) in self.blame.iter_mut().zip(faults.sets()) {
            *blame += u64::from(fault != 0);
        }
    }

    /// The box and the place of the open cell with the most blame for each of its candidates.
    #[cold]
    fn most_blamed_cell<B: Boxes>(&self, cells: [B; 9]) -> (usize, usize) {
        let mut best = (0, (0, 0));
        for (place, cell) in cells.into_iter().enumerate() {
            for (box_index, set) in cell.sets().into_iter().enumerate() {
                if set.count_ones() > 1 {
                    let score = ((1 + self.blame[box_index]) << 8) / u64::from(set.count_ones());
                    best = best.max((score, (box_index, place)));
                }
            }
        }
        best.1
    }
}

/// Of the open cells with the fewest candidates, the box and the place of the one that sees most open cells.
#[inline(always)]
fn busiest_cell<B: Boxes>(mut surplus: [B; 9]) -> (usize, usize) {
    let mut open = surplus;
    for (surplus, open) in surplus.iter_mut().zip(&mut open) {
        *surplus = surplus.rest();
        *open = B::splat(FULL).without(surplus.vacant());
    }
    let scores = scores(open);
    // Each round takes a candidate from every cell, until some open cells run out.
    let mut best = B::splat(0);
    while best.is_zero() {
        for place in 0..9 {
            surplus[place] = surplus[place].rest();
            best = best.max(scores[place] & open[place] & surplus[place].vacant());
        }
    }
    // With the box in its low byte, the winning score is found without a branch.
    let mut winner = 0;
    for (box_index, score) in best.sets().into_iter().enumerate() {
        winner = winner.max(usize::from(score) << 8 | box_index);
    }
    (winner & 0xff, (winner >> 8) % usize::from(POINT))
}

/// Each cell's score, from masks of the open cells. It is at most 21 points and a place, so it fits a set.
#[inline(always)]
fn scores<B: Boxes>(mut open: [B; 9]) -> [B; 9] {
    for open in &mut open {
        *open = *open & B::splat(POINT);
    }
    let [a, b, c, d, e, f, g, h, i] = open;
    let (rows, columns) = ([a + b + c, d + e + f, g + h + i], [a + d + g, b + e + h, c + f + i]);
    let in_box = rows[0] + rows[1] + rows[2];
    let mut scores = open;
    for (place, score) in scores.iter_mut().enumerate() {
        let ([left, right], [above, below]) =
            (rows[place / 3].beside(), columns[place % 3].above_and_below());
        *score = (in_box + left + right) + (above + below) + B::splat(place as u16);
    }
    scores
}
