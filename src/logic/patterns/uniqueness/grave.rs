//! The bivalue universal grave: two candidates in every cell, and two places for each digit in every house.

use std::ops::ControlFlow::Continue;

use super::Deadly;
use crate::grid::{Candidate, Candidates, CellSet, Digit, House};
use crate::logic::Flow;
use crate::logic::patterns::Search;

pub fn bug(search: &mut Search) -> Flow {
    let Some(grave) = grave(search.candidates) else { return Continue(()) };
    search.best_first(|search| {
        grave.one_cell(search)?;
        grave.one_digit(search.harder_by(1))?;
        grave.locked(search)?;
        grave.subset(search, |naked, _| naked.min(5))
    })
}

/// Takes guards away until a grave is left, if one is.
fn grave(candidates: &Candidates) -> Option<Deadly> {
    let cells = candidates.open_cells();
    let mut rest = candidates.clone();
    let mut guards = Vec::new();
    loop {
        let crowded = cells - rest.cells_with_up_to(2);
        if crowded.is_empty() {
            break;
        }
        let guard = next_guard(&rest, crowded)?;
        rest.remove(guard);
        guards.push(guard);
    }
    let is_paired = |house| Digit::all().all(|digit| matches!(rest.places(digit, house).len(), 0 | 2));
    House::all().all(is_paired).then_some(Deadly { cells, guards })
}

/// Where a digit has too many places in a house, and only one of them has too many candidates, that is a
/// guard.
fn next_guard(rest: &Candidates, crowded: CellSet) -> Option<Candidate> {
    House::all().find_map(|house| {
        Digit::all().find_map(|digit| {
            let places = rest.places(digit, house);
            let cell = (places & crowded).only()?;
            (places.len() > 2).then_some(Candidate::new(cell, digit))
        })
    })
}
