//! Steps made of static chains: one chain, or one from each case of a cell or a house.

use super::links::{Links, Strong};
use super::sets::CandidateSet;
use super::shortlist::{Lead, Shortlist};
use super::{Branch, Choice, Fact, Options, Proof};
use crate::logic::{Flow, Found, Position, Technique};

/// The rating ladder's cycles and forcing chains: a candidate that forces itself false.
pub fn single_chains(position: &Position, found: Found) -> Flow {
    let options = Options::new(&position.candidates);
    let (mut links, mut shortlist) = (Links::new(&options), Shortlist::new());
    for (proof, _) in refutations(&options, false) {
        let supposition = !proof.conclusion();
        for strong in [Strong::Houses, Strong::Cells, Strong::Both] {
            if let Some(chain) = links.search(supposition, strong) {
                shortlist.offer(rate(chain, strong));
            }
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
    for candidate in options.candidates() {
        for conclusion in [Fact::truth(candidate), Fact::falsehood(candidate)] {
            if links.search(!conclusion, Strong::Both).is_none()
                && let Some((plan, size)) = links.cases(wanted)
            {
                let technique = match plan {
                    Proof::Cases(Choice::Cell(_), _) => Technique::CellForcingChain,
                    _ => Technique::RegionForcingChain,
                };
                shortlist.offer(Lead { conclusion, technique, base: 80, size, plan });
            }
        }
    }
    shortlist.report(|proof, _| proof, found)
}

/// A proof, with its size, against each candidate that one chain eliminates, or `by_cases` several.
pub(super) fn refutations(options: &Options, by_cases: bool) -> Vec<(Proof, u32)> {
    let mut links = Links::new(options);
    let mut proofs = Vec::new();
    // What a safe candidate forces is safe too.
    let mut safe = CandidateSet::default();
    for candidate in options.candidates() {
        if safe.contains(candidate) || options.count(Choice::Cell(candidate.cell)) == 1 {
            continue;
        }
        if let Some(chain) = links.search(Fact::truth(candidate), Strong::Both) {
            let size = chain.inferences.len() as u32;
            proofs.push((Proof::Contradiction(chain), size));
        } else if by_cases && let Some(cases) = links.cases(|_| true) {
            proofs.push(cases);
        } else {
            safe = safe | links.truths();
        }
    }
    proofs
}
