//! The parts of a step's pattern, without what follows from it. Clues, frames and thumbnails are made of these.

use crate::game::{Arrow, Drawing, Role};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet};
use crate::logic::forcing::Proof;
use crate::logic::patterns::Pattern;
use crate::logic::patterns::colors::Coloring;
use crate::logic::patterns::links::{Chain, Node};
use crate::logic::patterns::subsets::Subset;
use crate::logic::{Evidence, Family, Position, Step};
use crate::puzzle::Possibility;

#[derive(Default)]
pub struct Anatomy {
    /// The houses where it lives. Many patterns have none.
    pub houses: HouseSet,
    /// For those, the cells to start from.
    pub start: CellSet,
    /// The digits that it is made of, where naming them helps to find it.
    pub digits: DigitSet,
    /// The placed digits that it rests on.
    pub placed: CellSet,
    pub candidates: Vec<Candidate>,
    pub arrows: Vec<Arrow>,
}

impl Anatomy {
    pub fn of(step: &Step, position: &Position) -> Self {
        match &step.evidence {
            Evidence::Pattern(pattern) => Self::of_pattern(pattern, step, position),
            Evidence::Proof(proof) => Self::of_proof(proof),
        }
    }

    fn of_pattern(pattern: &Pattern, step: &Step, position: &Position) -> Self {
        let candidates = &position.candidates;
        let in_houses = |houses: HouseSet, cells, digits| Self {
            houses,
            digits,
            candidates: candidates.among(cells, digits),
            ..Self::default()
        };
        let in_cells = |start, cells| Self {
            start,
            candidates: candidates.among(cells, DigitSet::ALL),
            ..Self::default()
        };
        match *pattern {
            Pattern::FullHouse(house) => {
                let placed = house.cells() & position.grid.filled();
                Self { houses: HouseSet::of(house), placed, ..Self::default() }
            }
            Pattern::HiddenSingle(house) => Self::of_hidden_single(house, step.placements[0], position),
            Pattern::NakedSingle => Self::of_naked_single(step.placements[0].cell, position),
            Pattern::Intersection(found) | Pattern::DirectIntersection(found, _) => {
                in_houses(HouseSet::of(found.base), found.base.cells(), DigitSet::of(found.digit))
            }
            Pattern::NakedSubset(Subset { house, cells, digits })
            | Pattern::HiddenSubset(Subset { house, cells, digits })
            | Pattern::DirectSubset(Subset { house, cells, digits }) => {
                in_houses(HouseSet::of(house), cells, digits)
            }
            Pattern::Fish(fish) => in_houses(fish.base, fish.base.cells(), DigitSet::of(fish.digit)),
            Pattern::Wing { pivot, pincers, .. } => {
                let to_pincer = |pincer: Cell| {
                    let digit =
                        ((candidates.at(pivot) & candidates.at(pincer)) - removed_digits(step)).first()?;
                    Some(arrow(Candidate::new(pivot, digit), Candidate::new(pincer, digit), false))
                };
                let arrows = pincers.into_iter().filter_map(to_pincer).collect();
                Self { arrows, ..in_cells(CellSet::of(pivot), CellSet::from_iter(pincers).with(pivot)) }
            }
            Pattern::WWing { cells, link, house } => {
                let mut anatomy = in_cells(cells, cells);
                let bridge = candidates.of_digit(link, house.cells());
                for &end in &bridge {
                    let twin = candidates.of_digit(link, cells & end.cell.peers());
                    anatomy.arrows.extend(twin.first().map(|&twin| arrow(twin, end, false)));
                }
                if let [one, other] = bridge[..] {
                    anatomy.arrows.push(arrow(one, other, true));
                }
                anatomy.candidates.extend(bridge);
                anatomy
            }
            Pattern::Chain(ref chain) if step.technique.family() == Family::SingleDigit => Self {
                houses: chain.links.iter().filter_map(|link| link.house).collect(),
                digits: DigitSet::of(chain.ends().0.digit),
                ..Self::of_chain(chain, position)
            },
            Pattern::Chain(ref chain) | Pattern::RemotePair(ref chain) => Self::of_chain(chain, position),
            Pattern::Colors(digit, coloring) => {
                let cells = colored_cells(coloring);
                Self {
                    start: cells.iter().take(1).collect(),
                    ..in_houses(HouseSet::EMPTY, cells, DigitSet::of(digit))
                }
            }
            Pattern::Deadly(ref deadly, _) => {
                in_cells(deadly.guards.iter().map(|guard| guard.cell).collect(), deadly.cells)
            }
            Pattern::Avoidable(corners) => {
                Self { placed: corners & position.grid.filled(), ..in_cells(corners, corners) }
            }
            Pattern::Sets(ref chain) => in_cells(chain.sets[0], chain.sets.iter().copied().collect()),
            Pattern::Blossom(ref blossom) => {
                let petals: CellSet = blossom.petals.iter().map(|&(_, petal)| petal).collect();
                in_cells(CellSet::of(blossom.stem), petals.with(blossom.stem))
            }
            Pattern::SueDeCoq(found) => Self {
                houses: found.wings.iter().map(|wing| wing.house).collect(),
                ..in_cells(found.core, found.core | found.wings[0].cells | found.wings[1].cells)
            },
            Pattern::Exclusion(found) => in_cells(found.cells, found.cells | found.witnesses),
        }
    }

    fn of_hidden_single(house: House, Candidate { cell, digit }: Candidate, position: &Position) -> Self {
        let blocked = house.cells().without(cell) - position.grid.filled();
        let placed = position.grid.cells_with(digit) & blocked.seen();
        Self { houses: HouseSet::of(house), digits: DigitSet::of(digit), placed, ..Self::default() }
    }

    fn of_naked_single(cell: Cell, position: &Position) -> Self {
        let holder = |digit| (position.grid.cells_with(digit) & cell.peers()).first();
        let placed = Digit::all().filter_map(holder).collect();
        Self { houses: cell.houses().into_iter().collect(), placed, ..Self::default() }
    }

    fn of_chain(chain: &Chain, position: &Position) -> Self {
        let marks = |node: Node| position.candidates.of_digit(node.digit, node.cells);
        let nodes: Vec<_> = chain.links.iter().flat_map(|link| [marks(link.off), marks(link.on)]).collect();
        let link = |(place, ends): (usize, &[Vec<Candidate>])| {
            Some(arrow(*ends[0].first()?, *ends[1].first()?, place.is_multiple_of(2)))
        };
        let arrows = nodes.windows(2).enumerate().filter_map(link).collect();
        Self { start: chain.ends().0.cells, candidates: nodes.concat(), arrows, ..Self::default() }
    }

    /// What each branch supposes, and the digits that this forces in turn.
    fn of_proof(proof: &Proof) -> Self {
        let mut anatomy = Self::default();
        for branch in proof.branches() {
            let supposed = branch.supposition().candidate;
            let forced = branch.inferences.iter().skip(1).filter(|inference| inference.fact.holds);
            anatomy.start.insert(supposed.cell);
            anatomy.candidates.push(supposed);
            anatomy.candidates.extend(forced.map(|inference| inference.fact.candidate));
        }
        anatomy
    }

    /// The pattern, with nothing of what it places or removes.
    pub fn drawing(&self) -> Drawing {
        Drawing {
            tinted: self.houses.into(),
            outlined: self.placed.into(),
            candidates: ringed(&self.candidates, Role::Pattern),
            arrows: self.arrows.clone(),
            ..Drawing::default()
        }
    }
}

pub fn removed_digits(step: &Step) -> DigitSet {
    step.eliminations.iter().map(|candidate| candidate.digit).collect()
}

pub fn ringed(candidates: &[Candidate], role: Role) -> Vec<(Possibility, Role)> {
    candidates.iter().map(|&candidate| (candidate.into(), role)).collect()
}

fn arrow(from: Candidate, to: Candidate, strong: bool) -> Arrow {
    Arrow { from: from.into(), to: to.into(), strong }
}

fn colored_cells(coloring: Coloring) -> CellSet {
    match coloring {
        Coloring::Trap(cluster) | Coloring::Wrap(cluster) => cluster.into_iter().collect(),
        Coloring::Bridge(one, other) | Coloring::Squeeze(one, other) => {
            one.into_iter().chain(other).collect()
        }
    }
}
