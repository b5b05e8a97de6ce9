//! Which digits are worth searching for a one-digit pattern.
//!
//! A pattern on one digit can only eliminate a candidate that fits no arrangement of that digit alone. Most
//! digits have no such candidate, and that is far quicker to learn than that they have no fish and no chain.

use crate::grid::{Candidate, Cell, CellSet, Digit, HouseKind};
use crate::logic::Position;

/// The position with only those digits' candidates of which some fit no arrangement.
pub fn digits_worth_searching(position: &Position) -> Position {
    let mut narrowed = position.clone();
    for digit in Digit::all() {
        let places = position.candidates.cells_with(digit);
        if all_fit(places) {
            for cell in places {
                narrowed.candidates.remove(Candidate::new(cell, digit));
            }
        }
    }
    narrowed
}

fn all_fit(places: CellSet) -> bool {
    let rows = HouseKind::Row.houses().filter(|row| row.cells().intersects(places)).count();
    let mut untried = places;
    while let Some(cell) = untried.first() {
        match arrangement(cell, places, rows) {
            Some(cells) => untried -= cells,
            None => return false,
        }
    }
    true
}

/// So many of the places, `cell` among them, of which none sees another.
fn arrangement(cell: Cell, places: CellSet, count: usize) -> Option<CellSet> {
    if count == 1 {
        return Some(CellSet::of(cell));
    }
    let rest = places.without(cell) - cell.peers();
    let next_row = rest & rest.first()?.house(HouseKind::Row).cells();
    let others = next_row.iter().find_map(|next| arrangement(next, rest, count - 1))?;
    Some(others.with(cell))
}
