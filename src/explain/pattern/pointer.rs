//! Where to look for a pattern, with nothing of its answer.

use super::fish::lines;
use super::shapes::TwoLinks;
use crate::explain::passage::Passage;
use crate::game::Drawing;
use crate::grid::{Cell, CellSet, House, HouseSet};
use crate::logic::patterns::Pattern;
use crate::logic::patterns::fish::Fish;
use crate::logic::patterns::intersections::Intersection;
use crate::logic::patterns::links::{Chain, Node};
use crate::logic::patterns::subsets::Subset;
use crate::logic::patterns::uniqueness::Deadly;
use crate::logic::{Family, Position, Step, Technique};
use crate::text::{Message, all_of, msg};

pub fn pointer(pattern: &Pattern, step: &Step, position: &Position) -> Passage {
    match *pattern {
        Pattern::FullHouse(house) => at_houses([house], msg!("pointer-full-house", house)),
        Pattern::HiddenSingle(house) => at_houses([house], msg!("pointer-hidden-single", house)),
        Pattern::NakedSingle => {
            let cell = step.placements[0].cell;
            at_cells([cell], msg!("pointer-naked-single", cell))
        }
        Pattern::Intersection(Intersection { base, cover, .. }) => {
            at_houses([base], msg!("pointer-intersection", base, cover_kind = cover.kind()))
        }
        Pattern::DirectIntersection(Intersection { base, .. }, house) => {
            let houses = [base, house];
            at_two_houses(houses, msg!("pointer-direct-intersection", houses = all_of(houses), base, house))
        }
        Pattern::NakedSubset(Subset { house, cells, .. }) => {
            at_houses([house], msg!("pointer-naked-subset", house, size = cells.len()))
        }
        Pattern::HiddenSubset(Subset { house, cells, .. })
        | Pattern::DirectSubset(Subset { house, cells, .. }) => {
            at_houses([house], msg!("pointer-hidden-subset", house, size = cells.len()))
        }
        Pattern::Fish(Fish { digit, base, .. }) => {
            at_houses(base, msg!("pointer-fish", digit, bases = lines(base, true)))
        }
        Pattern::Wing { pivot, .. } => at_cells([pivot], msg!("pointer-wing", pivot)),
        Pattern::WWing { cells, .. } => at_cells(cells, msg!("pointer-w-wing", cells = all_of(cells))),
        Pattern::Chain(ref chain) => at_chain(chain, step.technique),
        Pattern::RemotePair(ref chain) => {
            let (Node { cells, .. }, _) = chain.ends();
            at_cells(cells, msg!("pointer-remote-pair", cell = all_of(cells)))
        }
        Pattern::Colors(digit, _) => {
            at_cells(position.candidates.cells_with(digit), msg!("pointer-colors", digit))
        }
        Pattern::Deadly(..) if step.technique == Technique::Bug => {
            Passage::new(msg!("pointer-grave"), Drawing::default())
        }
        Pattern::Deadly(Deadly { cells, .. }, _) | Pattern::Avoidable(cells) => {
            at_cells(cells, msg!("pointer-deadly", cells = all_of(cells)))
        }
        Pattern::Sets(ref chain) => {
            let cells: CellSet = chain.sets.iter().copied().collect();
            at_cells(cells, msg!("pointer-sets", cells = all_of(cells)))
        }
        Pattern::Blossom(ref blossom) => {
            at_cells([blossom.stem], msg!("pointer-blossom", stem = blossom.stem))
        }
        Pattern::SueDeCoq(found) => {
            let houses = found.wings.map(|wing| wing.house);
            at_two_houses(houses, msg!("pointer-sue-de-coq", houses = all_of(houses)))
        }
        Pattern::Exclusion(found) => {
            at_cells(found.cells, msg!("pointer-exclusion", cells = all_of(found.cells)))
        }
    }
}

fn at_chain(chain: &Chain, technique: Technique) -> Passage {
    let (Node { cells, digit, .. }, _) = chain.ends();
    if let Some(houses) = TwoLinks::of(chain, technique).map(|links| links.houses()) {
        at_two_houses(houses, msg!("pointer-single-digit", digit, houses = all_of(houses)))
    } else if technique.family() == Family::SingleDigit {
        let houses: HouseSet = chain.links.iter().filter_map(|link| link.house).collect();
        at_houses(houses, msg!("pointer-single-digit", digit, houses = all_of(houses)))
    } else {
        at_cells(cells, msg!("pointer-chain", cells = all_of(cells), digit))
    }
}

fn at_houses(houses: impl IntoIterator<Item = House>, text: Message) -> Passage {
    Passage::new(text, Drawing { tinted: HouseSet::from_iter(houses).into(), ..Drawing::default() })
}

/// In the colors that the reasoning will give them.
fn at_two_houses([yellow, green]: [House; 2], text: Message) -> Passage {
    Passage::new(
        text,
        Drawing { tinted: yellow.cells().into(), covered: green.cells().into(), ..Drawing::default() },
    )
}

fn at_cells(cells: impl IntoIterator<Item = Cell>, text: Message) -> Passage {
    Passage::new(text, Drawing { focus: CellSet::from_iter(cells).into(), ..Drawing::default() })
}
