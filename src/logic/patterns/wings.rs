//! Wings: a few cells with few candidates, one of which must hold a certain digit.

use std::ops::ControlFlow::Continue;

use super::{Pattern, Search};
use crate::grid::{CellSet, House};
use crate::logic::Flow;

/// Pincers `xz` and `yz`, which both see a pivot `xy` (XY-Wing) or `xyz` (XYZ-Wing).
pub fn with_pivot_of(search: &mut Search, size: usize) -> Flow {
    let candidates = search.candidates;
    let pairs = candidates.cells_with_up_to(2);
    for pivot in candidates.cells_with_up_to(size).filter(|cell| candidates.at(cell).len() == size) {
        let mut others = (pairs & pivot.peers()).iter();
        while let Some(first) = others.next() {
            for second in others.clone() {
                let (xz, yz) = (candidates.at(first), candidates.at(second));
                if let Some(digit) = (xz & yz).only()
                    && candidates.at(pivot).without(digit) == xz ^ yz
                {
                    let holders = CellSet::of(pivot).with(first).with(second) & candidates.cells_with(digit);
                    let wing = Pattern::Wing { pivot, pincers: [first, second], digit };
                    search.eliminate(candidates.of_digit(digit, holders.common_peers()), wing)?;
                }
            }
        }
    }
    Continue(())
}

/// Two cells `xz` that between them see every place for `x` in some house: one of them is `z`.
pub fn w_wing(search: &mut Search) -> Flow {
    let candidates = search.candidates;
    for cells in candidates.cells_with_up_to(2).subsets(2) {
        let digits = candidates.digits_in(cells);
        if digits.len() != 2 || !cells.common_houses().is_empty() {
            continue;
        }
        let seen = cells.seen();
        for link in digits {
            let emptied = |house: &House| {
                let places = candidates.places(link, *house);
                places.len() > 1 && places.is_subset_of(seen)
            };
            let eliminations = candidates.among(cells.common_peers(), digits.without(link));
            if !eliminations.is_empty()
                && let Some(house) = House::all().find(emptied)
            {
                search.eliminate(eliminations, Pattern::WWing { cells, link, house })?;
            }
        }
    }
    Continue(())
}
