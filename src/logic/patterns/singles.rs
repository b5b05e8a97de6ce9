//! A cell with one digit left, or a digit with one cell left.

use std::ops::ControlFlow::Continue;

use super::{Pattern, Search};
use crate::grid::{Candidate, CellSet, Digit, House, HouseKind};
use crate::logic::Flow;

/// Boxes are the easiest houses to scan, so they come first.
pub fn houses_by_ease() -> impl Iterator<Item = House> {
    HouseKind::Box.houses().chain(HouseKind::Column.houses()).chain(HouseKind::Row.houses())
}

pub fn full_house(search: &mut Search) -> Flow {
    let mut unreported = CellSet::ALL;
    let empty = !search.position.grid.filled();
    for house in houses_by_ease() {
        if let Some(cell) = (house.cells() & empty).only()
            && let Some(digit) = search.candidates.at(cell).only()
            && unreported.contains(cell)
        {
            unreported.remove(cell);
            search.place(Candidate::new(cell, digit), Pattern::FullHouse(house))?;
        }
    }
    Continue(())
}

pub fn hidden(search: &mut Search) -> Flow {
    let mut unreported = CellSet::ALL;
    for house in houses_by_ease() {
        search.harder_by(if house.kind() == HouseKind::Box { 0 } else { 3 });
        for digit in Digit::all() {
            if let Some(cell) = search.candidates.places(digit, house).only()
                && unreported.contains(cell)
            {
                unreported.remove(cell);
                search.place(Candidate::new(cell, digit), Pattern::HiddenSingle(house))?;
            }
        }
    }
    Continue(())
}

pub fn naked(search: &mut Search) -> Flow {
    for cell in search.candidates.open_cells() {
        if let Some(digit) = search.candidates.at(cell).only() {
            search.place(Candidate::new(cell, digit), Pattern::NakedSingle)?;
        }
    }
    Continue(())
}
