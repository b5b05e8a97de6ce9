//! Filling in singles in bulk. They are most of any path, and a rating needs no evidence of them.

use super::Rating;
use crate::grid::{Candidate, CellSet, Digit, HouseKind};
use crate::logic::{Position, Technique};

const HIDDEN_SINGLE_IN_A_LINE: Rating = Rating::from_tenths(15);

/// Places every single that is rated no higher than `reached`, and those that these uncover.
pub fn fill_singles(position: &mut Position, reached: Rating) {
    while (reached >= Technique::NakedSingle.rating() && fill_naked(position))
        || (reached >= Technique::HiddenSingle.rating() && fill_hidden(position, HouseKind::Box))
        || (reached >= HIDDEN_SINGLE_IN_A_LINE
            && (fill_hidden(position, HouseKind::Row) | fill_hidden(position, HouseKind::Column)))
    {}
}

fn fill_hidden(position: &mut Position, kind: HouseKind) -> bool {
    let mut filled = false;
    for digit in Digit::all() {
        if position.candidates.cells_with(digit).is_empty() {
            continue;
        }
        for house in kind.houses() {
            if let Some(cell) = position.candidates.places(digit, house).only() {
                position.place(Candidate::new(cell, digit));
                filled = true;
            }
        }
    }
    filled
}

fn fill_naked(position: &mut Position) -> bool {
    let singles = naked_singles(position);
    for cell in singles {
        if let Some(digit) = position.candidates.at(cell).first() {
            position.place(Candidate::new(cell, digit));
        }
    }
    !singles.is_empty()
}

pub fn naked_singles(position: &Position) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for cells in Digit::all().map(|digit| position.candidates.cells_with(digit)) {
        twice |= once & cells;
        once |= cells;
    }
    once - twice
}
