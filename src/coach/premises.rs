//! Which earlier eliminations a step rests on.

use crate::grid::{Candidate, CellSet, Digit, House};
use crate::logic::forcing::{Proof, Reason};
use crate::logic::patterns::Pattern;
use crate::logic::patterns::fish::Fish;
use crate::logic::patterns::intersections::Intersection;
use crate::logic::patterns::links::StrongLink;
use crate::logic::patterns::subsets::Subset;
use crate::logic::{Evidence, Step, Technique};

/// Whether the step might fail if this candidate were still there. In doubt, it might.
pub fn rests_on(step: &Step, gone: Candidate) -> bool {
    let pattern = match &step.evidence {
        Evidence::Pattern(pattern) => pattern,
        Evidence::Proof(proof) => return proof_rests_on(proof, gone),
    };
    let is_in = |cells: CellSet| cells.contains(gone.cell);
    let is_place = |digit: Digit, cells: CellSet| gone.digit == digit && is_in(cells);
    let narrows_single =
        |house: House| step.placements.iter().any(|placed| is_place(placed.digit, house.cells()));
    let locks = |Intersection { digit, base, cover }| is_place(digit, base.cells() - cover.cells());
    let hides = |Subset { house, cells, digits }| digits.contains(gone.digit) && is_in(house.cells() - cells);
    let makes_strong = |link: &StrongLink| match link.house {
        Some(house) => is_place(link.on.digit, house.cells()),
        None => is_in(link.on.cells),
    };
    match *pattern {
        Pattern::FullHouse(_) => false,
        Pattern::HiddenSingle(house) => narrows_single(house),
        Pattern::NakedSingle => step.placements.iter().any(|placed| placed.cell == gone.cell),
        Pattern::Intersection(found) => locks(found),
        Pattern::DirectIntersection(found, house) => locks(found) || narrows_single(house),
        Pattern::NakedSubset(Subset { cells, digits, .. }) => is_in(cells) && !digits.contains(gone.digit),
        Pattern::HiddenSubset(subset) => hides(subset),
        Pattern::DirectSubset(subset) => hides(subset) || narrows_single(subset.house),
        Pattern::Fish(Fish { digit, base, cover, .. }) => is_place(digit, base.cells() - cover.cells()),
        Pattern::Wing { pivot, pincers, .. } => is_in(CellSet::from_iter(pincers).with(pivot)),
        Pattern::WWing { cells, link, house } => is_in(cells) || is_place(link, house.cells()),
        Pattern::Chain(ref chain) | Pattern::RemotePair(ref chain) => chain.links.iter().any(makes_strong),
        Pattern::Colors(digit, _) => gone.digit == digit,
        Pattern::Deadly(..) if step.technique == Technique::Bug => true,
        Pattern::Deadly(ref deadly, _) => is_in(deadly.cells | deadly.cells.seen()),
        Pattern::Avoidable(corners) => is_in(corners),
        Pattern::Sets(ref chain) => chain.sets.iter().any(|&set| is_in(set)),
        Pattern::Blossom(ref blossom) => {
            blossom.stem == gone.cell || blossom.petals.iter().any(|&(_, set)| is_in(set))
        }
        Pattern::SueDeCoq(found) => is_in(found.core) || found.wings.iter().any(|wing| is_in(wing.cells)),
        Pattern::Exclusion(found) => is_in(found.cells | found.witnesses),
    }
}

fn proof_rests_on(proof: &Proof, gone: Candidate) -> bool {
    let counts_on_it = |reason: Reason| match reason {
        Reason::Last(choice) => choice.includes(gone),
        Reason::Locked(lock) => lock.bases().iter().any(|base| base.includes(gone)),
        Reason::Supposed | Reason::RuledOut(_) | Reason::Lemma(_) => false,
    };
    matches!(proof, Proof::Cases(choice, _) if choice.includes(gone))
        || proof.branches().iter().any(|branch| {
            branch.inferences.iter().any(|inference| counts_on_it(inference.reason))
                || branch.lemmas.iter().any(|lemma| proof_rests_on(&lemma.proof, gone))
        })
}
