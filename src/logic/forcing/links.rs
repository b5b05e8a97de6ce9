//! Static chains, in which each link rests on the one before it and on nothing else.
//!
//! Such a chain reads both ways: if `a` forces `b`, then the opposite of `b` forces the opposite of `a`. So
//! one search outward from a candidate finds every chain that ends in its elimination.

use super::sets::{CandidateSet, FactSet};
use super::{Branch, Choice, Fact, Inference, Options, Proof, Reason};
use crate::grid::{Candidate, Cell, CellSet, Digit};

/// Which strong links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StrongKinds {
    /// A digit's two places in a house. The chain keeps to one digit.
    Houses,
    /// A cell's two digits.
    Cells,
    Both,
}

impl StrongKinds {
    fn allows(self, choice: Choice) -> bool {
        match choice {
            Choice::Cell(_) => self != Self::Houses,
            Choice::House(..) => self != Self::Cells,
        }
    }
}

/// A position's links, and a breadth-first search over them.
pub struct Links<'a> {
    options: &'a Options,
    candidates: CandidateSet,
    bivalue: CellSet,
    /// The candidates that are one of their digit's two places in a house, and those other places.
    conjugated: CandidateSet,
    conjugates: [[CellSet; 81]; 9],
    /// The choices that could be split into cases, each with its cells.
    splits: Vec<(Choice, CellSet)>,

    strong: StrongKinds,
    start_holds: bool,
    /// The facts at each distance from the start: by turns true and false.
    layers: Vec<CandidateSet>,
    reached: FactSet,
}

impl<'a> Links<'a> {
    pub fn new(options: &'a Options) -> Self {
        let mut links = Self {
            options,
            candidates: options.candidates().collect(),
            bivalue: CellSet::ALL.filter(|cell| options.is_pair(Choice::Cell(cell))),
            conjugated: CandidateSet::default(),
            conjugates: [[CellSet::EMPTY; 81]; 9],
            splits: Vec::new(),
            strong: StrongKinds::Both,
            start_holds: true,
            layers: Vec::new(),
            reached: FactSet::default(),
        };
        for choice in Choice::all() {
            match (choice, options.count(choice)) {
                (Choice::House(house, digit), 2) => {
                    let pair = house.cells() & links.candidates[digit];
                    links.conjugated[digit] |= pair;
                    for cell in pair {
                        links.conjugates[digit.index()][cell.index()] |= pair.without(cell);
                    }
                }
                (Choice::House(house, digit), 3..) => {
                    links.splits.push((choice, house.cells() & links.candidates[digit]));
                }
                (Choice::Cell(cell), 3..) => links.splits.push((choice, CellSet::of(cell))),
                _ => {}
            }
        }
        links
    }

    /// What the last search's start forces.
    pub fn reached(&self) -> FactSet {
        self.reached
    }

    /// The cells where the digit's being false forces something.
    pub fn strongly_linked(&self, digit: Digit, strong: StrongKinds) -> CellSet {
        let (in_houses, in_cells) = (self.conjugated[digit], self.bivalue & self.candidates[digit]);
        match strong {
            StrongKinds::Houses => in_houses,
            StrongKinds::Cells => in_cells,
            StrongKinds::Both => in_houses | in_cells,
        }
    }

    /// Spreads out from a fact. Gives the shortest chain from it to its own opposite, if there is one.
    pub fn search(&mut self, start: Fact, strong: StrongKinds) -> Option<Branch> {
        (self.strong, self.start_holds, self.reached) = (strong, start.holds, FactSet::default());
        self.layers.clear();
        let (mut layer, mut holds) = (CandidateSet::from_iter([start.candidate]), start.holds);
        while !layer.is_empty() {
            self.layers.push(layer);
            *self.reached.side(holds) = *self.reached.side(holds) | layer;
            if holds != start.holds && layer.contains(start.candidate) {
                return Some(self.branch_from(start));
            }
            let next = if holds { self.ruled_out_by(&layer) } else { self.forced_by(&layer) };
            holds = !holds;
            layer = (next & self.candidates) - *self.reached.side(holds);
        }
        None
    }

    /// The smallest proof by cases against the last search's start, with its size. The search must have
    /// found every candidate of a choice false.
    pub fn cases(&self, wanted: impl Fn(Choice) -> bool) -> Option<(Proof, u32)> {
        let standing = self.candidates - self.reached.falsehoods;
        let occupied = standing.cells();
        let emptied = self.splits.iter().filter(|&&(choice, cells)| match choice {
            Choice::Cell(_) => !cells.intersects(occupied),
            Choice::House(_, digit) => !cells.intersects(standing[digit]),
        });
        let nodes = |case| Some(self.distance(Fact::falsehood(case))? + 1);
        let size = |choice| self.options.of(choice).filter_map(nodes).sum();
        let sized = emptied.filter(|&&(choice, _)| wanted(choice)).map(|&(choice, _)| (choice, size(choice)));
        let (choice, size): (Choice, usize) = sized.min_by_key(|&(_, size)| size)?;
        let branches = self.options.of(choice).map(|case| self.branch_from(Fact::truth(case))).collect();
        Some((Proof::Cases(choice, branches), size as u32))
    }

    fn ruled_out_by(&self, truths: &CandidateSet) -> CandidateSet {
        let peers = CandidateSet::from_fn(|digit| truths[digit].iter().map(Cell::peers).collect());
        if self.strong == StrongKinds::Both { peers | truths.cell_mates() } else { peers }
    }

    fn forced_by(&self, falsehoods: &CandidateSet) -> CandidateSet {
        let in_houses = |digit: Digit| -> CellSet {
            let linked = falsehoods[digit] & self.conjugated[digit];
            linked.iter().map(|cell| self.conjugates[digit.index()][cell.index()]).collect()
        };
        let mates = falsehoods.cell_mates();
        match self.strong {
            StrongKinds::Houses => CandidateSet::from_fn(in_houses),
            StrongKinds::Cells => CandidateSet::from_fn(|digit| mates[digit] & self.bivalue),
            StrongKinds::Both => {
                CandidateSet::from_fn(|digit| in_houses(digit) | (mates[digit] & self.bivalue))
            }
        }
    }

    /// How many links the last search took to reach a fact.
    pub fn distance(&self, fact: Fact) -> Option<usize> {
        let nearest = usize::from(fact.holds != self.start_holds);
        let mut distances = (nearest..self.layers.len()).step_by(2);
        distances.find(|&distance| self.layers[distance].contains(fact.candidate))
    }

    /// The search's way to the opposite of `supposition`, read backward.
    fn branch_from(&self, supposition: Fact) -> Branch {
        let distance = self.distance(!supposition).unwrap_or(0);
        let mut inferences = Vec::with_capacity(distance + 1);
        inferences.push(Inference { fact: supposition, reason: Reason::Supposed });
        for layer in self.layers[..distance].iter().rev() {
            let last = inferences[inferences.len() - 1].fact;
            if let Some(inference) = self.link_into(layer, last) {
                inferences.push(inference);
            }
        }
        Branch { inferences, lemmas: Vec::new() }
    }

    fn link_into(&self, layer: &CandidateSet, from: Fact) -> Option<Inference> {
        Choice::around(from.candidate).into_iter().find_map(|(choice, bit)| {
            let (is_link, reason) = if from.holds {
                let is_weak_link = self.strong == StrongKinds::Both || matches!(choice, Choice::House(..));
                (is_weak_link, Reason::RuledOut(from.candidate))
            } else {
                (self.strong.allows(choice) && self.options.is_pair(choice), Reason::Last(choice))
            };
            if !is_link {
                return None;
            }
            let candidate: Candidate =
                choice.members(self.options.bits(choice) & !bit).find(|&other| layer.contains(other))?;
            Some(Inference { fact: Fact { candidate, holds: !from.holds }, reason })
        })
    }
}
