//! Filling in singles in bulk. They are most of any path, and a rating needs no evidence of them.

use super::Rating;
use crate::grid::{Candidate, CellSet, Digit, HouseKind};
use crate::logic::{Position, Technique};

const HIDDEN_SINGLE_IN_A_LINE: Rating = Rating::from_tenths(15);

/// Places every single that is rated no higher than `reached`, and those that these uncover.
pub fn fill_singles(position: &mut Position, reached: Rating) {
    while fill_some(position, reached) {}
}

/// Places the singles of the first kind that has any, and says whether there was one.
fn fill_some(position: &mut Position, reached: Rating) -> bool {
    if reached >= Technique::NakedSingle.rating() && fill_naked(position) {
        return true;
    }
    if reached >= Technique::HiddenSingle.rating() && fill_hidden(position, HouseKind::Box) {
        return true;
    }
    if reached < HIDDEN_SINGLE_IN_A_LINE {
        return false;
    }
    let in_rows = fill_hidden(position, HouseKind::Row);
    let in_columns = fill_hidden(position, HouseKind::Column);
    in_rows || in_columns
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
    let places = Digit::all().map(|digit| position.candidates.cells_with(digit));
    let (once, twice) = CellSet::once_and_twice(places);
    once - twice
}
