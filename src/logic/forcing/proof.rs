//! What a forcing chain's evidence is made of.

use std::ops::Not;
use std::slice;

use super::sets::CandidateSet;
use super::{Choice, Options};
use crate::grid::Candidate;

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Fact {
    pub const fn truth(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    pub const fn falsehood(candidate: Candidate) -> Self {
        Self { candidate, holds: false }
    }

    pub(super) const COUNT: usize = 81 * 9 * 2;

    #[inline]
    pub(super) const fn index(self) -> usize {
        (self.candidate.cell.index() * 9 + self.candidate.digit.index()) * 2 + self.holds as usize
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

/// An argument for one fact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The branch ends in the opposite of one of its earlier facts, so what it supposes is wrong.
    Contradiction(Branch),
    /// A branch supposes each candidate that the choice has left, and all end in the same fact.
    Cases(Choice, Vec<Branch>),
    /// One branch supposes a candidate true and the other false, and both end in the same fact.
    EitherWay(Vec<Branch>),
}

/// A supposition and what follows from it. Each inference rests only on those before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Branch {
    pub inferences: Vec<Inference>,
    pub lemmas: Vec<Lemma>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inference {
    pub fact: Fact,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Supposed,
    /// False, because this true candidate is in the same cell, or is the same digit in the same house.
    RuledOut(Candidate),
    /// True, because the choice has no other candidate left.
    Last(Choice),
    /// False, because a pattern keeps it out.
    Locked(Lock),
    /// False, by the lemma with this index.
    Lemma(u16),
}

/// Choices (the bases) whose remaining candidates all lie in as many others (the covers). The bases use
/// up the covers, so the covers' other candidates are false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// Pointing or claiming.
    Single { base: Choice, cover: Choice },
    /// A naked pair, a hidden pair or an X-Wing.
    Pair { bases: [Choice; 2], covers: [Choice; 2] },
}

/// A proof inside a branch, which holds under that branch's supposition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lemma {
    pub proof: Proof,
    /// The facts that it takes from the branches around it.
    pub premises: Vec<Fact>,
    /// The nodes that the rating scale counts in it.
    pub(super) size: u32,
}

impl Proof {
    pub fn branches(&self) -> &[Branch] {
        match self {
            Self::Contradiction(branch) => slice::from_ref(branch),
            Self::Cases(_, branches) | Self::EitherWay(branches) => branches,
        }
    }

    pub fn conclusion(&self) -> Fact {
        match self {
            Self::Contradiction(branch) => !branch.supposition(),
            Self::Cases(_, branches) | Self::EitherWay(branches) => branches[0].outcome(),
        }
    }
}

impl Branch {
    pub fn supposition(&self) -> Fact {
        self.inferences[0].fact
    }

    pub fn outcome(&self) -> Fact {
        self.inferences[self.inferences.len() - 1].fact
    }
}

impl Inference {
    /// Visits the facts that this rests on. `start` has the candidates from before any supposition.
    #[inline]
    pub fn premises(&self, start: &Options, lemmas: &[Lemma], mut visit: impl FnMut(Fact)) {
        match self.reason {
            Reason::Supposed => {}
            Reason::RuledOut(by) => visit(Fact::truth(by)),
            Reason::Last(choice) => {
                start
                    .of(choice)
                    .filter(|&other| other != self.fact.candidate)
                    .map(Fact::falsehood)
                    .for_each(visit);
            }
            Reason::Locked(lock) => {
                outside(start, lock.bases(), lock.covers()).map(Fact::falsehood).for_each(visit);
            }
            Reason::Lemma(index) => {
                lemmas[usize::from(index)].premises.iter().copied().for_each(visit);
            }
        }
    }
}

impl Lock {
    pub fn bases(&self) -> &[Choice] {
        match self {
            Self::Single { base, .. } => slice::from_ref(base),
            Self::Pair { bases, .. } => bases,
        }
    }

    pub fn covers(&self) -> &[Choice] {
        match self {
            Self::Single { cover, .. } => slice::from_ref(cover),
            Self::Pair { covers, .. } => covers,
        }
    }

    pub(super) fn eliminations(&self, options: &Options) -> impl Iterator<Item = Candidate> {
        outside(options, self.covers(), self.bases())
    }
}

/// The candidates of `these` that are in none of `those`.
fn outside(options: &Options, these: &[Choice], those: &[Choice]) -> impl Iterator<Item = Candidate> {
    let members = these.iter().flat_map(|&choice| options.of(choice));
    members.filter(|&candidate| !those.iter().any(|choice| choice.includes(candidate)))
}

impl Lemma {
    pub(super) fn new(proof: Proof, size: u32, start: &Options) -> Self {
        let mut premises = CandidateSet::default();
        if let Proof::Cases(choice, branches) = &proof {
            let supposed = branches.iter().map(|branch| branch.supposition().candidate);
            premises = start.of(*choice).collect::<CandidateSet>() - supposed.collect();
        }
        for branch in proof.branches() {
            let mut shown = CandidateSet::default();
            for inference in &branch.inferences {
                inference.premises(start, &branch.lemmas, |fact| {
                    if !fact.holds && !shown.contains(fact.candidate) {
                        premises.insert(fact.candidate);
                    }
                });
                if !inference.fact.holds {
                    shown.insert(inference.fact.candidate);
                }
            }
        }
        Self { proof, premises: premises.iter().map(Fact::falsehood).collect(), size }
    }
}
