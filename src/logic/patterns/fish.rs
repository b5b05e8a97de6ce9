//! Fish: a digit's places in some parallel lines are covered by as many crossing lines.

use std::ops::ControlFlow::Continue;

use super::{Pattern, Search};
use crate::grid::{CellSet, Digit, HouseKind, HouseSet};
use crate::logic::Flow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fish {
    pub digit: Digit,
    pub base: HouseSet,
    pub cover: HouseSet,
    /// Places in the base lines that the cover misses. They share a box.
    pub fins: CellSet,
}

/// A finned fish is sashimi if, without its fins, a base line would have fewer than two places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fins {
    Finned,
    Sashimi,
}

pub fn basic(search: &mut Search, size: usize) -> Flow {
    each_base(
        search,
        size,
        0,
        |search, fish| {
            if fish.cover.len() == size { report(search, fish) } else { Continue(()) }
        },
    )
}

pub fn finned(search: &mut Search, size: usize, kind: Fins) -> Flow {
    // The fins lie in one box, beside a cover line, so they reach at most two more lines.
    each_base(search, size, 2, |search, whole| {
        let places = search.candidates.cells_with(whole.digit) & whole.base.cells();
        for cover in whole.cover.subsets(size) {
            let (body, fins) = (places & cover.cells(), places - cover.cells());
            if fins.houses(HouseKind::Box).len() != 1 {
                continue;
            }
            let thinnest = whole.base.iter().map(|line| (body & line.cells()).len()).min().unwrap_or(0);
            let found_kind = match thinnest {
                0 => continue,
                1 => Fins::Sashimi,
                _ => Fins::Finned,
            };
            if found_kind == kind {
                report(search, Fish { cover, fins, ..whole })?;
            }
        }
        Continue(())
    })
}

/// Either a fin holds the digit, or the base lines use up the cover lines' share of it.
fn report(search: &mut Search, fish: Fish) -> Flow {
    let targets = (fish.cover.cells() - fish.base.cells()) & fish.fins.common_peers();
    search.eliminate(search.candidates.of_digit(fish.digit, targets), Pattern::Fish(fish))
}

/// Visits each set of `size` lines whose places for a digit touch at most `size + spare` crossing lines.
fn each_base(
    search: &mut Search,
    size: usize,
    spare: usize,
    mut visit: impl FnMut(&mut Search, Fish) -> Flow,
) -> Flow {
    for (along, across) in [(HouseKind::Column, HouseKind::Row), (HouseKind::Row, HouseKind::Column)] {
        for digit in Digit::all() {
            let mut crossings = [HouseSet::EMPTY; 9];
            for cell in search.candidates.cells_with(digit) {
                crossings[cell.house(along).offset()].insert(cell.house(across));
            }
            let fits = |cover: HouseSet| (2..=size + spare).contains(&cover.len());
            let lines: HouseSet = along.houses().filter(|line| fits(crossings[line.offset()])).collect();
            for base in lines.subsets(size) {
                let cover = base.iter().map(|line| crossings[line.offset()]).collect();
                if fits(cover) {
                    visit(search, Fish { digit, base, cover, fins: CellSet::EMPTY })?;
                }
            }
        }
    }
    Continue(())
}
