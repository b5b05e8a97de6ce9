//! Nested chains: where a supposition stalls, further proofs inside it carry it on.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::sets::CandidateSet;
use super::shortlist::{Proposal, Shortlist};
use super::trail::{Contradiction, Trail, TrailMark};
use super::{Choice, Fact, Lemma, Options, Proof, chains};
use crate::grid::{Candidate, Cell};
use crate::logic::{Flow, Position, StepSink, Technique, Uniqueness};

/// How many of the most promising suppositions compete for the shortest proof.
const CONTENDERS: usize = 12;

/// What a supposition is followed with. Each has singles, and all after the first have simple patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InferenceLevel {
    Singles,
    Locks,
    /// Lemmas of one static chain.
    Chains,
    /// Those, and then lemmas by cases.
    Cases,
    /// Lemmas that suppose a candidate in their turn, at the first so many levels of `suppositions()`.
    Nested(usize),
}

impl InferenceLevel {
    fn suppositions() -> impl Iterator<Item = Self> {
        [Self::Singles, Self::Locks].into_iter().chain((1..).map(Self::Nested))
    }
}

/// Contradictions at the least depth that has any.
///
/// Some depth is sure to have one if the puzzle has one solution and no single is waiting. Any other position
/// could be searched for ever, and so is not searched at all.
pub fn nested_chains(position: &Position, found: StepSink) -> Flow {
    let options = Options::new(&position.candidates);
    let has_single = Choice::all().any(|choice| options.count(choice) == 1);
    if position.uniqueness != Uniqueness::Proven || has_single || is_broken(position) {
        return ControlFlow::Continue(());
    }
    let mut trail = Trail::new(&options, false);
    let candidates = most_promising_first(&mut trail);
    // Each level, with its rating in tenths before length is counted.
    let unnested = [(InferenceLevel::Chains, 95), (InferenceLevel::Cases, 100)];
    let nested = (1..candidates.len()).map(|depth| (InferenceLevel::Nested(depth), 105));
    for (level, base) in unnested.into_iter().chain(nested) {
        let mut shortlist = Shortlist::new();
        let mut prover = Prover::new(&mut trail, level);
        for (rank, &candidate) in candidates.iter().enumerate() {
            let can_go_on = shortlist.is_empty() && matches!(level, InferenceLevel::Nested(_));
            if rank >= CONTENDERS && !can_go_on {
                break;
            }
            if let Some((plan, size)) = prover.refute(candidate) {
                let (conclusion, technique) = (plan.conclusion(), Technique::NestedForcingChain);
                shortlist.offer(Proposal { conclusion, technique, base, size, plan });
            }
        }
        if !shortlist.is_empty() {
            return shortlist.report(|proof, _| proof, found);
        }
    }
    ControlFlow::Continue(())
}

fn is_broken(position: &Position) -> bool {
    Cell::all().any(|cell| position.grid[cell].is_none() && position.candidates.at(cell).is_empty())
}

/// The more that a supposition forces by itself, the less is left for lemmas to do.
fn most_promising_first(trail: &mut Trail) -> Vec<Candidate> {
    let start = trail.mark();
    let mut candidates: Vec<_> = trail.start().candidates().collect();
    candidates.sort_by_cached_key(|&candidate| {
        let _ = pursue(trail, candidate, InferenceLevel::Locks);
        let forced = trail.facts_since(&start).len();
        trail.rewind(&start);
        Reverse(forced)
    });
    candidates
}

/// Tries candidates, one after another, from one point of a trail.
pub(super) struct Prover<'a> {
    trail: &'a mut Trail,
    mark: TrailMark,
    level: InferenceLevel,
    /// Forced by a supposition that led to no contradiction, and so sure to lead to none.
    safe: CandidateSet,
}

impl<'a> Prover<'a> {
    pub fn new(trail: &'a mut Trail, level: InferenceLevel) -> Self {
        Self { mark: trail.mark(), trail, level, safe: CandidateSet::default() }
    }

    /// A proof that the candidate is false, with its size.
    pub fn refute(&mut self, candidate: Candidate) -> Option<(Proof, u32)> {
        if self.safe.contains(candidate) || self.trail.is_decided(candidate) {
            return None;
        }
        let refutation = if pursue(self.trail, candidate, self.level).is_err() {
            Some((self.trail.contradiction(&self.mark), self.trail.size_of_contradiction(&self.mark)))
        } else {
            for fact in self.trail.facts_since(&self.mark).filter(|fact| fact.holds) {
                self.safe.insert(fact.candidate);
            }
            None
        };
        self.trail.rewind(&self.mark);
        refutation
    }
}

/// Supposes a candidate true, and follows it as far as the level reaches.
fn pursue(trail: &mut Trail, candidate: Candidate, level: InferenceLevel) -> Result<(), Contradiction> {
    if level == InferenceLevel::Singles {
        return trail.suppose(Fact::truth(candidate));
    }
    let since = trail.mark();
    trail.suppose(Fact::truth(candidate))?;
    trail.follow_locks()?;
    loop {
        let proofs = refutations(trail, level);
        if proofs.is_empty() {
            return Ok(());
        }
        accept_cheapest_first(trail, proofs, &since)?;
    }
}

/// The simplest kind of proof that the level allows, against each candidate that has one.
fn refutations(trail: &mut Trail, level: InferenceLevel) -> Vec<(Proof, u32)> {
    match level {
        InferenceLevel::Singles | InferenceLevel::Locks => Vec::new(),
        InferenceLevel::Chains => chains::eliminations(trail.open(), false),
        InferenceLevel::Cases => chains::eliminations(trail.open(), true),
        InferenceLevel::Nested(depth) => {
            let open = trail.open().clone();
            let mut rounds = InferenceLevel::suppositions().take(depth).map(|inner| {
                let mut prover = Prover::new(trail, inner);
                open.candidates().filter_map(|candidate| prover.refute(candidate)).collect::<Vec<_>>()
            });
            rounds.find(|proofs| !proofs.is_empty()).unwrap_or_default()
        }
    }
}

/// A lemma costs its own size and that of its premises. In this order, a contradiction comes before the
/// dear ones are needed.
fn accept_cheapest_first(
    trail: &mut Trail,
    proofs: Vec<(Proof, u32)>,
    since: &TrailMark,
) -> Result<(), Contradiction> {
    let mut lemmas: Vec<_> =
        proofs.into_iter().map(|(proof, size)| Lemma::new(proof, size, trail.start())).collect();
    lemmas.sort_by_cached_key(|lemma| lemma.size + trail.size(&lemma.premises, since));
    for lemma in lemmas {
        if !trail.knows(lemma.proof.conclusion()) {
            trail.accept(lemma)?;
        }
    }
    trail.follow_locks()
}
