//! Why a pattern does not remove a mark.

use super::anatomy::{Anatomy, removed_digits};
use super::frames::focusing;
use crate::explain::Passage;
use crate::game::Drawing;
use crate::grid::{Candidate, CellSet, Digit, HouseSet};
use crate::logic::patterns::Pattern;
use crate::logic::{Evidence, Position, Step};
use crate::text::{all_of, msg, names, one_of};

/// The mark must be one that the step leaves. The picture has no yellow, so that it can lie over a task's.
pub fn objection(step: &Step, position: &Position, mark: Candidate) -> Passage {
    let (Candidate { cell, digit }, technique) = (mark, names::technique(step.technique));
    let (anatomy, framed) = (Anatomy::of(step, position), focusing(CellSet::of(cell)));
    let own_cells: CellSet = anatomy.candidates.iter().map(|it| it.cell).collect();

    if anatomy.candidates.contains(&mark) {
        return Passage::new(msg!("objection-in-pattern", technique, digit, cell), framed);
    }
    if !own_cells.contains(cell) && step.eliminations.iter().all(|it| own_cells.contains(it.cell)) {
        let text = msg!("objection-own-cells", technique, cell);
        return Passage::new(text, Drawing { outlined: own_cells.into(), ..framed });
    }
    let digits = if anatomy.digits.is_empty() { removed_digits(step) } else { anatomy.digits };
    if !digits.contains(digit) {
        return Passage::new(msg!("objection-digit", technique, digits = one_of(digits), digit), framed);
    }
    let houses = houses_acted_on(step);
    if !houses.is_empty() && !houses.cells().contains(cell) {
        let text = msg!("objection-houses", technique, houses = all_of(houses), cell);
        return Passage::new(text, Drawing { covered: houses.into(), ..framed });
    }
    let ends = ends(step, &anatomy, digit);
    let mut removed = step.eliminations.iter().filter(|it| it.digit == digit);
    match (ends - cell.peers()).without(cell).first() {
        Some(unseen) if removed.all(|it| ends.is_subset_of(it.cell.peers())) => {
            let text = msg!("objection-unseen", technique, digit, ends = all_of(ends), cell, unseen);
            Passage::new(text, Drawing { outlined: ends.into(), ..framed })
        }
        _ => Passage::new(msg!("objection-elsewhere", technique, digit, cell), framed),
    }
}

/// None, for a pattern that does not act on whole houses.
fn houses_acted_on(step: &Step) -> HouseSet {
    match &step.evidence {
        Evidence::Pattern(Pattern::Intersection(found)) => HouseSet::of(found.cover),
        Evidence::Pattern(Pattern::Fish(fish)) => fish.cover,
        Evidence::Pattern(Pattern::NakedSubset(subset)) => {
            let houses = subset.cells.iter().flat_map(|cell| cell.houses());
            houses.filter(|house| subset.cells.is_subset_of(house.cells())).collect()
        }
        _ => HouseSet::EMPTY,
    }
}

/// The cells that a cell has to see, to lose the digit.
fn ends(step: &Step, anatomy: &Anatomy, digit: Digit) -> CellSet {
    match &step.evidence {
        Evidence::Pattern(Pattern::Fish(fish)) => fish.fins,
        Evidence::Pattern(Pattern::Chain(chain)) => chain.ends().0.cells | chain.ends().1.cells,
        Evidence::Pattern(Pattern::Wing { .. } | Pattern::WWing { .. } | Pattern::Sets(_)) => {
            anatomy.candidates.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect()
        }
        _ => CellSet::EMPTY,
    }
}
