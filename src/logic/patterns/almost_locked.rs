//! Almost locked sets: cells of one house with one candidate to spare. Deny them one digit, and they hold all
//! the rest.

use std::ops::ControlFlow::Continue;
use std::ops::RangeInclusive;

use super::{Pattern, Search};
use crate::grid::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::Flow;

/// Sets in a row. Each two neighbors share a link: a digit that they cannot both hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetChain {
    pub sets: Vec<CellSet>,
    /// One digit between each two sets, or two digits between a lone pair of sets.
    pub links: Vec<DigitSet>,
}

/// Each candidate of the stem denies a digit to one petal, which then holds `digit`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blossom {
    pub stem: Cell,
    pub petals: Vec<(Digit, CellSet)>,
    pub digit: Digit,
}

struct AlmostLockedSet {
    cells: CellSet,
    digits: DigitSet,
    /// By digit, the cells with that candidate which see all of its places in the set.
    reach: [CellSet; 9],
    places: [CellSet; 9],
}

impl AlmostLockedSet {
    fn new(candidates: &Candidates, cells: CellSet, digits: DigitSet) -> Self {
        let mut set = Self { cells, digits, reach: [CellSet::EMPTY; 9], places: [CellSet::EMPTY; 9] };
        for digit in digits {
            let all = candidates.cells_with(digit);
            set.places[digit.index()] = all & cells;
            set.reach[digit.index()] = all & (all & cells).common_peers();
        }
        set
    }

    fn reach(&self, digit: Digit) -> CellSet {
        self.reach[digit.index()]
    }

    /// The digits that cannot be in both sets.
    fn links(&self, other: &Self) -> DigitSet {
        (self.digits & other.digits)
            .filter(|digit| other.places[digit.index()].is_subset_of(self.reach(digit)))
    }
}

/// The sets of these sizes, the smallest first.
fn sets(candidates: &Candidates, sizes: RangeInclusive<usize>) -> Vec<AlmostLockedSet> {
    let mut sets = Vec::new();
    for size in sizes {
        let small = candidates.cells_with_up_to(size + 1);
        for house in House::all() {
            for cells in (small & house.cells()).subsets(size) {
                let digits = candidates.digits_in(cells);
                if digits.len() == size + 1 && cells.common_houses().first() == Some(house) {
                    sets.push(AlmostLockedSet::new(candidates, cells, digits));
                }
            }
        }
    }
    sets
}

fn all_sets(candidates: &Candidates) -> Vec<AlmostLockedSet> {
    sets(candidates, 1..=7)
}

/// For each set, the index of every set that it links to, with the linking digit.
fn neighbors(sets: &[AlmostLockedSet]) -> Vec<Vec<(usize, Digit)>> {
    let mut neighbors = vec![Vec::new(); sets.len()];
    for (a, set) in sets.iter().enumerate() {
        for (b, other) in sets[..a].iter().enumerate() {
            for link in set.links(other) {
                neighbors[a].push((b, link));
                neighbors[b].push((a, link));
            }
        }
    }
    neighbors
}

/// What goes if each of these digits is in one set or the other.
fn victims(a: &AlmostLockedSet, b: &AlmostLockedSet, digits: DigitSet) -> Vec<Candidate> {
    let mut victims = Vec::new();
    for digit in digits & a.digits & b.digits {
        victims.extend((a.reach(digit) & b.reach(digit)).iter().map(|cell| Candidate::new(cell, digit)));
    }
    victims
}

/// One of two linked sets lacks the link. With two links, each lacks one and holds everything else.
fn report_pair(search: &mut Search, a: &AlmostLockedSet, b: &AlmostLockedSet) -> Flow {
    let links = a.links(b);
    let eliminations = match links.len() {
        1 => victims(a, b, !links),
        2 => [victims(a, b, links), victims(a, a, !links), victims(b, b, !links)].concat(),
        _ => return Continue(()),
    };
    if eliminations.is_empty() {
        return Continue(());
    }
    search
        .eliminate(eliminations, Pattern::Sets(SetChain { sets: vec![a.cells, b.cells], links: vec![links] }))
}

/// A cell with two candidates, linked to a set of `size - 1` cells that has both.
pub fn wing(search: &mut Search, size: usize) -> Flow {
    search.best_first(|search| {
        let candidates = search.candidates;
        let tips = sets(candidates, 1..=1);
        for body in sets(candidates, size - 1..=size - 1) {
            // Sudoku Explainer finds a wing hardest when its largest cell has three candidates.
            let largest = body.cells.iter().map(|cell| candidates.at(cell).len()).max().unwrap_or(0);
            search.harder_by((size - 3).saturating_sub(largest.abs_diff(3)));
            for tip in tips
                .iter()
                .filter(|tip| tip.digits.is_subset_of(body.digits) && !tip.cells.intersects(body.cells))
            {
                report_pair(search, tip, &body)?;
            }
        }
        Continue(())
    })
}

pub fn xz(search: &mut Search) -> Flow {
    let sets = all_sets(search.candidates);
    for (index, larger) in sets.iter().enumerate() {
        for smaller in &sets[..index] {
            report_pair(search, smaller, larger)?;
        }
    }
    Continue(())
}

/// A pivot set that links to two others by different digits.
pub fn xy_wing(search: &mut Search) -> Flow {
    let sets = all_sets(search.candidates);
    let neighbors = neighbors(&sets);
    search.best_first(|search| {
        for (pivot, linked) in neighbors.iter().enumerate() {
            for (index, &(a, x)) in linked.iter().enumerate() {
                for &(b, y) in linked[..index].iter().filter(|&&(b, y)| b != a && y != x) {
                    let eliminations = victims(&sets[a], &sets[b], !DigitSet::of(x).with(y));
                    if !eliminations.is_empty() {
                        let sets = [a, pivot, b].map(|index| sets[index].cells).into();
                        report_chain(
                            search,
                            eliminations,
                            SetChain { sets, links: [x, y].map(DigitSet::of).into() },
                        )?;
                    }
                }
            }
        }
        Continue(())
    })
}

fn report_chain(search: &mut Search, eliminations: Vec<Candidate>, chain: SetChain) -> Flow {
    let cells = chain.sets.iter().map(|set| set.len()).sum();
    search.harder_by(surcharge(cells)).eliminate(eliminations, Pattern::Sets(chain))
}

/// A tenth for each three cells beyond the first five.
fn surcharge(cells: usize) -> usize {
    cells.saturating_sub(3) / 3
}

/// Four or more sets: for each candidate, the shortest chain that eliminates it.
pub fn chain(search: &mut Search) -> Flow {
    let sets = all_sets(search.candidates);
    let neighbors = neighbors(&sets);
    search.best_first(|search| {
        for target in search.candidates.among(CellSet::ALL, DigitSet::ALL) {
            let route = shortest_route(&sets, &neighbors, target);
            if let [(first, _), (_, first_link), _, .., (last, last_link)] = route[..] {
                let eliminations =
                    victims(&sets[first], &sets[last], !DigitSet::of(first_link).with(last_link));
                let chain = SetChain {
                    sets: route.iter().map(|&(index, _)| sets[index].cells).collect(),
                    links: route[1..].iter().map(|&(_, link)| DigitSet::of(link)).collect(),
                };
                report_chain(search, eliminations, chain)?;
            }
        }
        Continue(())
    })
}

/// Sets, each with the digit that it would lack if `target` were true, up to one that would then exclude
/// `target`.
fn shortest_route(
    sets: &[AlmostLockedSet],
    neighbors: &[Vec<(usize, Digit)>],
    target: Candidate,
) -> Vec<(usize, Digit)> {
    let sees_target = |index: usize| sets[index].reach(target.digit).contains(target.cell);
    let mut queue: Vec<_> =
        (0..sets.len()).filter(|&set| sees_target(set)).map(|set| (set, target.digit, None)).collect();
    let mut lacking = vec![DigitSet::EMPTY; sets.len()];
    let mut index = 0;
    while let Some(&(set, lacked, _)) = queue.get(index) {
        if lacked != target.digit && sees_target(set) {
            let backward = std::iter::successors(Some(index), |&index| queue[index].2);
            let mut route: Vec<_> = backward.map(|index| (queue[index].0, queue[index].1)).collect();
            route.reverse();
            return route;
        }
        for &(next, link) in &neighbors[set] {
            // Two ways into a set open every way out of it.
            if link != lacked && !lacking[next].contains(link) && lacking[next].len() < 2 {
                lacking[next].insert(link);
                queue.push((next, link, Some(index)));
            }
        }
        index += 1;
    }
    Vec::new()
}

pub fn death_blossom(search: &mut Search) -> Flow {
    let sets = all_sets(search.candidates);
    search.best_first(|search| {
        let candidates = search.candidates;
        for Candidate { cell: target, digit } in candidates.among(CellSet::ALL, DigitSet::ALL) {
            let near: Vec<_> = sets.iter().filter(|set| set.reach(digit).contains(target)).collect();
            for stem in candidates.open_cells() - candidates.cells_with(digit) {
                let petal = |link| Some((link, *near.iter().find(|set| set.reach(link).contains(stem))?));
                if let Some(petals) = candidates.at(stem).iter().map(petal).collect::<Option<Vec<_>>>() {
                    let targets =
                        petals.iter().fold(CellSet::ALL, |common, (_, set)| common & set.reach(digit));
                    search.harder_by(surcharge(petals.iter().map(|(_, set)| set.cells.len()).sum()));
                    let petals = petals.iter().map(|&(link, set)| (link, set.cells)).collect();
                    let blossom = Pattern::Blossom(Blossom { stem, petals, digit });
                    search.eliminate(candidates.of_digit(digit, targets), blossom)?;
                }
            }
        }
        Continue(())
    })
}
