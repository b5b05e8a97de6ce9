//! Steps made of static chains: one chain, or one from each case of a cell or a house.

use super::links::{Links, Strong};
use super::sets::FactSet;
use super::shortlist::{Lead, Shortlist};
use super::{Branch, Choice, Fact, Options, Proof};
use crate::logic::{Flow, Found, Position, Technique};

/// The rating ladder's cycles and forcing chains: a candidate that forces itself false.
pub fn single_chains(position: &Position, found: Found) -> Flow {
    let options = Options::new(&position.candidates);
    let (mut links, mut shortlist) = (Links::new(&options), Shortlist::new());
    for (proof, _) in refutations(&mut links, options.candidates().map(Fact::truth).collect(), None) {
        for strong in [Strong::Houses, Strong::Cells] {
            if let Some(chain) = links.search(!proof.conclusion(), strong) {
                shortlist.offer(rate(chain, strong));
            }
        }
        if let Proof::Contradiction(chain) = proof {
            shortlist.offer(rate(chain, Strong::Both));
        }
    }
    shortlist.report(|proof, _| proof, found)
}

fn rate(chain: Branch, strong: Strong) -> Lead<Proof> {
    let is_cycle = is_cycle(&chain);
    let (technique, base) = match strong {
        Strong::Houses => (Technique::XChain, if is_cycle { 65 } else { 66 }),
        Strong::Cells => (Technique::XyChain, if is_cycle { 65 } else { 70 }),
        Strong::Both => (Technique::Aic, 70),
    };
    let size = chain.inferences.len() as u32 - if is_cycle { 2 } else { 0 };
    Lead { conclusion: chain.outcome(), technique, base, size, plan: Proof::Contradiction(chain) }
}

/// Whether the chain closes without the candidate that it eliminates, and stays out of that one's cell.
fn is_cycle(chain: &Branch) -> bool {
    let [target, ring @ .., _] = &chain.inferences[..] else { return false };
    let [first, .., last] = ring else { return false };
    let (first, last) = (first.fact.candidate, last.fact.candidate);
    first.digit == last.digit
        && first.cell.sees(last.cell)
        && ring.iter().all(|link| link.fact.candidate.cell != target.fact.candidate.cell)
}

pub fn cell_chains(position: &Position, found: Found) -> Flow {
    chains_by_cases(position, |choice| matches!(choice, Choice::Cell(_)), found)
}

pub fn region_chains(position: &Position, found: Found) -> Flow {
    chains_by_cases(position, |choice| matches!(choice, Choice::House(..)), found)
}

pub fn cell_and_region_chains(position: &Position, found: Found) -> Flow {
    chains_by_cases(position, |_| true, found)
}

fn chains_by_cases(position: &Position, wanted: fn(Choice) -> bool, found: Found) -> Flow {
    let options = Options::new(&position.candidates);
    let (mut links, mut shortlist) = (Links::new(&options), Shortlist::new());
    let denials = options.candidates().filter(|&it| links.is_strongly_linked(it)).map(Fact::falsehood);
    let suppositions = options.candidates().map(Fact::truth).chain(denials).collect();
    for (plan, size) in refutations(&mut links, suppositions, Some(wanted)) {
        let technique = match plan {
            Proof::Cases(Choice::Cell(_), _) => Technique::CellForcingChain,
            Proof::Cases(Choice::House(..), _) => Technique::RegionForcingChain,
            _ => continue,
        };
        shortlist.offer(Lead { conclusion: plan.conclusion(), technique, base: 80, size, plan });
    }
    shortlist.report(|proof, _| proof, found)
}

/// A proof, with its size, against each candidate that one chain eliminates, or `by_cases` several.
pub(super) fn eliminations(options: &Options, by_cases: bool) -> Vec<(Proof, u32)> {
    let undecided = options.candidates().filter(|it| options.count(Choice::Cell(it.cell)) > 1);
    refutations(&mut Links::new(options), undecided.map(Fact::truth).collect(), by_cases.then_some(|_| true))
}

fn refutations(links: &mut Links, suppositions: Vec<Fact>, cases: Option<fn(Choice) -> bool>) -> Vec<(Proof, u32)> {
    let mut proofs = Vec::new();
    // What a safe supposition forces is safe too.
    let mut safe = FactSet::default();
    for supposition in suppositions {
        if safe.contains(supposition) {
            continue;
        }
        if let Some(chain) = links.search(supposition, Strong::Both) {
            let size = chain.inferences.len() as u32;
            proofs.push((Proof::Contradiction(chain), size));
        } else if let Some(by_cases) = cases.and_then(|wanted| links.cases(wanted)) {
            proofs.push(by_cases);
        } else {
            safe = safe.union(links.reached());
        }
    }
    proofs
}
