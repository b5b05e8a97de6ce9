//! Where to guess: of the cells with the fewest candidates, the one that sees most open cells.

use super::board::Board;
use super::vector::Boxes;

/// A cell's score is this much for each open cell that it sees, plus its place, which is less.
const POINT: u16 = 16;

/// Splits a stuck board in two: with one cell's lowest candidate placed, and with that candidate struck.
#[inline(always)]
pub fn split<B: Boxes>(board: Board<B>) -> [Board<B>; 2] {
    let (box_index, place) = best_cell(board.cells);
    let mut mask = [B::splat(0); 9];
    mask[place] = B::only(box_index);
    let mut digits = B::splat(0);
    for (cell, mask) in board.cells.into_iter().zip(mask) {
        digits = digits | (cell & mask);
    }
    [board.narrowed(&mask, digits.without(digits.rest())), board.narrowed(&mask, digits.rest())]
}

/// The box and the place of the cell to guess in, on a board that has an open cell.
#[inline(always)]
fn best_cell<B: Boxes>(mut surplus: [B; 9]) -> (usize, usize) {
    let mut open = surplus;
    for (surplus, open) in surplus.iter_mut().zip(&mut open) {
        *surplus = surplus.rest();
        *open = surplus.occupied();
    }
    let scores = scores(open);
    // Each round takes a candidate from every cell, until some open cells run out.
    let mut best = B::splat(0);
    while best.is_zero() {
        for place in 0..9 {
            surplus[place] = surplus[place].rest();
            best = best.max(scores[place] & open[place].without(surplus[place].occupied()));
        }
    }
    let winner = best
        .sets()
        .into_iter()
        .zip(0..)
        .fold(0, |winner, (score, box_index)| winner.max(u32::from(score) << 4 | box_index));
    (winner as usize % 16, (winner >> 4) as usize % usize::from(POINT))
}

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
