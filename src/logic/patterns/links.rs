//! Strong and weak links, and the one search for chains in which they alternate.

use std::ops::ControlFlow::Continue;

use crate::grid::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::Flow;

/// The claim that a digit is in a cell, or in one of a group of cells where a box meets a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
    /// The cells that see all of `cells`.
    pub reach: CellSet,
}

impl Node {
    pub fn new(digit: Digit, cells: CellSet) -> Self {
        Self { digit, cells, reach: cells.common_peers() }
    }

    pub fn is_group(self) -> bool {
        self.cells.only().is_none()
    }

    /// A weak link: the two cannot both be true.
    pub fn excludes(self, other: Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset_of(self.reach)
        } else {
            self.cells == other.cells && !self.is_group()
        }
    }

    /// The candidates that both nodes exclude, and so are false if either node is true.
    pub fn victims_with(self, other: Self, candidates: &Candidates) -> Vec<Candidate> {
        let mut victims = Vec::new();
        if self.digit == other.digit {
            victims = candidates.of_digit(self.digit, self.reach & other.reach);
        } else {
            for (a, b) in [(self, other), (other, self)] {
                if a.cells.is_subset_of(b.reach) && !a.is_group() {
                    victims.extend(candidates.of_digit(b.digit, a.cells));
                }
            }
        }
        if self.cells == other.cells && !self.is_group() {
            victims.extend(candidates.among(self.cells, !DigitSet::of(self.digit).with(other.digit)));
        }
        victims
    }
}

/// A strong link: if `off` is false, then `on` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub off: Node,
    pub on: Node,
    /// The house where the digit has no other place, or `None` for a cell that has no other candidate.
    pub house: Option<House>,
}

impl StrongLink {
    pub fn is_grouped(&self) -> bool {
        self.off.is_group() || self.on.is_group()
    }

    fn touches(&self, node: Node) -> bool {
        [self.off, self.on].iter().any(|end| end.digit == node.digit && end.cells.intersects(node.cells))
    }

    fn reversed(self) -> Self {
        Self { off: self.on, on: self.off, ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Groups {
    Allowed,
    Forbidden,
}

/// The link between the two candidates of each of these cells.
pub fn within_cells(candidates: &Candidates, cells: CellSet) -> Vec<StrongLink> {
    let link = |cell: Cell| {
        let mut nodes = candidates.at(cell).iter().map(|digit| Node::new(digit, CellSet::of(cell)));
        Some(StrongLink { off: nodes.next()?, on: nodes.next()?, house: None })
    };
    (cells & candidates.cells_with_up_to(2)).iter().filter_map(link).collect()
}

/// The links between the two places, or two groups of places, that a digit has in a house.
pub fn within_houses(candidates: &Candidates, digit: Digit, groups: Groups) -> Vec<StrongLink> {
    let mut links: Vec<StrongLink> = Vec::new();
    for house in House::all() {
        let places = candidates.places(digit, house);
        let mut split = |part: CellSet| {
            let rest = places - part;
            let is_new = || {
                links
                    .iter()
                    .all(|link| ![(part, rest), (rest, part)].contains(&(link.off.cells, link.on.cells)))
            };
            if rest.common_houses().len() >= 2 && is_new() {
                links.push(StrongLink {
                    off: Node::new(digit, part),
                    on: Node::new(digit, rest),
                    house: Some(house),
                });
            }
        };
        if places.len() == 2
            && let Some(first) = places.first()
        {
            split(CellSet::of(first));
        } else if groups == Groups::Allowed && (3..=6).contains(&places.len()) {
            for kind in HouseKind::ALL {
                for crossing in places.houses(kind) {
                    let part = places & crossing.cells();
                    if part.len() > 1 {
                        split(part);
                    }
                }
            }
        }
    }
    links
}

/// Strong links joined by weak ones. Either its first node is true or its last is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// At least two.
    pub links: Vec<StrongLink>,
}

impl Chain {
    pub fn ends(&self) -> (Node, Node) {
        (self.links[0].off, self.links[self.links.len() - 1].on)
    }

    /// Whether a weak link joins the ends. Then every weak link has one true end.
    pub fn is_loop(&self) -> bool {
        let (first, last) = self.ends();
        last.excludes(first)
    }

    pub fn is_grouped(&self) -> bool {
        self.links.iter().any(StrongLink::is_grouped)
    }

    pub fn eliminations(&self, candidates: &Candidates) -> Vec<Candidate> {
        let (first, last) = self.ends();
        let mut victims = first.victims_with(last, candidates);
        if self.is_loop() {
            victims.extend(
                self.links.windows(2).flat_map(|pair| pair[0].on.victims_with(pair[1].off, candidates)),
            );
        }
        victims
    }
}

/// A chain under construction, as its first and last links and the shorter one that it extends.
#[derive(Clone, Copy)]
struct PartialChain {
    first: usize,
    last: usize,
    length: usize,
    parent: Option<usize>,
}

impl PartialChain {
    /// Its links, from the last to the first.
    fn backward(self, partials: &[Self]) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self), |partial| Some(partials[partial.parent?]))
            .map(|partial| partial.last)
    }
}

/// Visits the shortest chain between each two links, if it may eliminate something. Shorter chains come
/// first. A chain uses no candidate twice, except that it may end where it began.
pub fn each_chain(
    candidates: &Candidates,
    links: &[StrongLink],
    longest: usize,
    mut visit: impl FnMut(Chain) -> Flow,
) -> Flow {
    // Links `2n` and `2n + 1` are each other's reverse.
    let links: Vec<_> = links.iter().flat_map(|&link| [link, link.reversed()]).collect();
    let count = links.len();
    let following = |from: &StrongLink| (0..count).filter(|&to| from.on.excludes(links[to].off)).collect();
    let successors: Vec<Vec<usize>> = links.iter().map(following).collect();

    // One queue holds the searches from all starts, so that they advance in step.
    let mut partials: Vec<_> =
        (0..count).map(|link| PartialChain { first: link, last: link, length: 1, parent: None }).collect();
    let mut joined = vec![false; count * count];
    let mut index = 0;
    while let Some(&partial) = partials.get(index).filter(|partial| partial.length < longest) {
        let start = links[partial.first].off;
        for &next in &successors[partial.last] {
            let StrongLink { off, on: end, .. } = links[next];
            let is_used = |node| partial.backward(&partials).any(|link| links[link].touches(node));
            let is_joined = &mut joined[partial.first * count + next];
            if *is_joined || is_used(off) || (end != start && is_used(end)) {
                continue;
            }
            *is_joined = true;
            let longer =
                PartialChain { last: next, length: partial.length + 1, parent: Some(index), ..partial };
            if end != start {
                partials.push(longer);
            }
            // The same chain is found from its other end too, where it starts with the reverse of `next`.
            let reverse = next ^ 1;
            if partial.first < reverse
                && (end.excludes(start) || !start.victims_with(end, candidates).is_empty())
            {
                visit(Chain {
                    links: longer.backward(&partials).map(|link| links[link].reversed()).collect(),
                })?;
            }
        }
        index += 1;
    }
    Continue(())
}
