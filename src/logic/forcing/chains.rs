//! Steps made of static chains: one chain, or one from each case of a cell or a house.

use super::links::{Links, StrongKinds};
use super::sets::FactSet;
use super::shortlist::{Proposal, Shortlist};
use super::{Choice, Fact, Options, Proof};
use crate::grid::Candidate;
use crate::logic::{Flow, Position, StepSink, Technique};

/// The rating ladder's cycles and forcing chains: a candidate that forces itself false.
pub fn single_chains(position: &Position, found: StepSink) -> Flow {
    // The scale's ratings of a cycle and of an open chain, by the strong links that they use.
    const KINDS: [(StrongKinds, Technique, u8, u8); 3] = [
        (StrongKinds::Houses, Technique::XChain, 65, 66),
        (StrongKinds::Cells, Technique::XyChain, 65, 70),
        (StrongKinds::Both, Technique::Aic, 70, 70),
    ];

    let options = Options::new(&position.candidates);
    let (mut links, mut shortlist) = (Links::new(&options), Shortlist::new());
    for (proof, _) in refutations(&mut links, options.candidates().map(Fact::truth).collect(), |_| None) {
        let conclusion = proof.conclusion();
        for (strong, technique, cycle_base, open_base) in KINDS {
            let Some(chain) = links.search(!conclusion, strong) else { continue };
            let size = chain.inferences.len() as u32;
            let plan = Proof::Contradiction(chain);
            if let Some(size) = shortest_cycle(&mut links, conclusion.candidate, strong) {
                shortlist.offer(Proposal {
                    conclusion,
                    technique,
                    base: cycle_base,
                    size,
                    plan: plan.clone(),
                });
            }
            shortlist.offer(Proposal { conclusion, technique, base: open_base, size, plan });
        }
    }
    shortlist.report(|proof, _| proof, found)
}

/// The nodes of the shortest chain that closes between two of the target's peers.
fn shortest_cycle(links: &mut Links, target: Candidate, strong: StrongKinds) -> Option<u32> {
    let ends = links.strongly_linked(target.digit, strong) & target.cell.peers();
    let sizes = ends.iter().filter_map(|start| {
        let closers = (ends & start.peers()).filter(|end| end > start);
        if closers.is_empty() {
            return None;
        }
        links.search(Fact::falsehood(Candidate::new(start, target.digit)), strong);
        let distance = |end| links.distance(Fact::truth(Candidate::new(end, target.digit)));
        closers.iter().filter_map(distance).min()
    });
    sizes.min().map(|links| links as u32 + 1)
}

pub fn cell_chains(position: &Position, found: StepSink) -> Flow {
    chains_by_cases(position, |choice| matches!(choice, Choice::Cell(_)), found)
}

pub fn region_chains(position: &Position, found: StepSink) -> Flow {
    chains_by_cases(position, |choice| matches!(choice, Choice::House(..)), found)
}

/// The rating ladder's chains by cases. Sudoku Explainer starts none from a cell of two candidates, and
/// starts a house's from its first place, so it overlooks some, and the scale depends on that.
pub fn cell_and_region_chains(position: &Position, found: StepSink) -> Flow {
    let candidates = &position.candidates;
    let is_noticed = |choice| match choice {
        Choice::Cell(_) => true,
        Choice::House(house, digit) => {
            candidates.places(digit, house).first().is_some_and(|cell| candidates.at(cell).len() > 2)
        }
    };
    chains_by_cases(position, is_noticed, found)
}

/// `wanted` says which cells and houses a proof may split into cases.
fn chains_by_cases(position: &Position, wanted: impl Fn(Choice) -> bool, found: StepSink) -> Flow {
    let options = Options::new(&position.candidates);
    let (mut links, mut shortlist) = (Links::new(&options), Shortlist::new());
    let linked = |it: &Candidate| links.strongly_linked(it.digit, StrongKinds::Both).contains(it.cell);
    let denials = options.candidates().filter(linked).map(Fact::falsehood);
    let suppositions = options.candidates().map(Fact::truth).chain(denials).collect();
    for (plan, size) in refutations(&mut links, suppositions, |links| links.cases(&wanted)) {
        let technique = match plan {
            Proof::Cases(Choice::Cell(_), _) => Technique::CellForcingChain,
            Proof::Cases(Choice::House(..), _) => Technique::RegionForcingChain,
            _ => continue,
        };
        shortlist.offer(Proposal { conclusion: plan.conclusion(), technique, base: 80, size, plan });
    }
    shortlist.report(|proof, _| proof, found)
}

/// A proof, with its size, against each candidate that one chain eliminates, or `by_cases` several.
pub(super) fn eliminations(options: &Options, by_cases: bool) -> Vec<(Proof, u32)> {
    let undecided = options.candidates().filter(|it| options.count(Choice::Cell(it.cell)) > 1);
    let cases = |links: &Links| if by_cases { links.cases(|_| true) } else { None };
    refutations(&mut Links::new(options), undecided.map(Fact::truth).collect(), cases)
}

/// Where no single chain refutes a supposition, `cases` may make a proof of what the search has reached.
fn refutations(
    links: &mut Links,
    suppositions: Vec<Fact>,
    cases: impl Fn(&Links) -> Option<(Proof, u32)>,
) -> Vec<(Proof, u32)> {
    let mut proofs = Vec::new();
    // What a safe supposition forces is safe too.
    let mut safe = FactSet::default();
    for supposition in suppositions {
        if safe.contains(supposition) {
            continue;
        }
        if let Some(chain) = links.search(supposition, StrongKinds::Both) {
            let size = chain.inferences.len() as u32;
            proofs.push((Proof::Contradiction(chain), size));
        } else if let Some(by_cases) = cases(links) {
            proofs.push(by_cases);
        } else {
            safe = safe.union(links.reached());
        }
    }
    proofs
}
