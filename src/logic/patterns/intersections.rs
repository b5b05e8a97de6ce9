//! Locked candidates: a digit whose places in one house all lie in a second.

use std::ops::ControlFlow::Continue;

use super::{Pattern, Search};
use crate::grid::{Candidate, Candidates, CellSet, Digit, House, HouseKind};
use crate::logic::Flow;

/// The kinds of house in which the digit is confined.
pub const POINTING: &[HouseKind] = &[HouseKind::Box];
pub const CLAIMING: &[HouseKind] = &[HouseKind::Column, HouseKind::Row];

/// Within `base`, the digit can only go in `cover`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intersection {
    pub digit: Digit,
    pub base: House,
    pub cover: House,
}

impl Intersection {
    /// The places that the digit loses.
    pub fn targets(self, candidates: &Candidates) -> CellSet {
        candidates.places(self.digit, self.cover) - self.base.cells()
    }
}

fn each(candidates: &Candidates, kinds: &[HouseKind], mut visit: impl FnMut(Intersection) -> Flow) -> Flow {
    for base in kinds.iter().flat_map(|kind| kind.houses()) {
        for digit in Digit::all() {
            let places = candidates.places(digit, base);
            if (2..=3).contains(&places.len())
                && let Some(cover) = places.common_houses().without(base).first()
            {
                visit(Intersection { digit, base, cover })?;
            }
        }
    }
    Continue(())
}

pub fn locked(search: &mut Search, kinds: &[HouseKind]) -> Flow {
    let candidates = search.candidates;
    each(candidates, kinds, |found| {
        search.eliminate(
            candidates.of_digit(found.digit, found.targets(candidates)),
            Pattern::Intersection(found),
        )
    })
}

/// An intersection that at once leaves a hidden single in a house of the same kind as its base.
pub fn direct(search: &mut Search, kinds: &[HouseKind]) -> Flow {
    let candidates = search.candidates;
    each(candidates, kinds, |found| {
        for house in found.targets(candidates).houses(found.base.kind()) {
            if let Some(cell) = (candidates.places(found.digit, house) - found.cover.cells()).only() {
                search.place(Candidate::new(cell, found.digit), Pattern::DirectIntersection(found, house))?;
            }
        }
        Continue(())
    })
}
