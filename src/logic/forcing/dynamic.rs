//! Dynamic chains, in which an inference may rest on all that the supposition has forced so far.

use std::ops::ControlFlow;

use super::sets::FactSet;
use super::shortlist::{Proposal, Shortlist};
use super::trail::{Contradiction, Trail, TrailMark};
use super::{Choice, Fact, Options, Proof};
use crate::grid::Candidate;
use crate::logic::{Flow, Position, StepSink, Technique};

/// Contradictions that keep to one digit.
pub fn nishio(position: &Position, found: StepSink) -> Flow {
    let mut search = DynamicSearch::new(position, InferenceRules::OneDigit);
    search.contradictions();
    search.report(found)
}

/// Chains of singles or, where those fail, chains that also use simple patterns.
pub fn dynamic_chains(position: &Position, found: StepSink) -> Flow {
    for rules in [InferenceRules::Singles, InferenceRules::Locks] {
        let mut search = DynamicSearch::new(position, rules);
        let consequences = search.contradictions();
        search.agreements(&consequences);
        if !search.shortlist.is_empty() {
            return search.report(found);
        }
    }
    ControlFlow::Continue(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum InferenceRules {
    OneDigit,
    Singles,
    Locks,
}

#[derive(Clone, Copy)]
enum ProofPlan {
    Contradiction,
    Cases(Choice),
    EitherWay(Candidate),
}

/// What each supposition forces.
struct Consequences {
    places: [u16; Fact::COUNT],
    forced: Vec<FactSet>,
}

struct DynamicSearch {
    rules: InferenceRules,
    trail: Trail,
    start: TrailMark,
    shortlist: Shortlist<ProofPlan>,
}

impl DynamicSearch {
    fn new(position: &Position, rules: InferenceRules) -> Self {
        let trail = Trail::new(&Options::new(&position.candidates), rules == InferenceRules::OneDigit);
        Self { rules, start: trail.mark(), trail, shortlist: Shortlist::new() }
    }

    fn suppose(&mut self, fact: Fact) -> Result<(), Contradiction> {
        self.trail.rewind(&self.start);
        self.trail.suppose(fact)?;
        if self.rules == InferenceRules::Locks { self.trail.follow_locks() } else { Ok(()) }
    }

    /// Supposes each candidate true and false, and lists the suppositions that fail.
    fn contradictions(&mut self) -> Consequences {
        let mut consequences = Consequences { places: [0; Fact::COUNT], forced: Vec::new() };
        for candidate in self.trail.start().clone().candidates() {
            for supposition in [Fact::truth(candidate), Fact::falsehood(candidate)] {
                if self.suppose(supposition).is_err() {
                    self.offer(
                        !supposition,
                        self.trail.size_of_contradiction(&self.start),
                        ProofPlan::Contradiction,
                    );
                }
                if self.rules != InferenceRules::OneDigit {
                    consequences.places[supposition.index()] = consequences.forced.len() as u16;
                    consequences.forced.push(self.trail.facts_since(&self.start).collect());
                }
            }
        }
        consequences
    }

    /// Lists the facts on which all the cases of a choice, or both sides of a candidate, agree.
    fn agreements(&mut self, consequences: &Consequences) {
        let options = self.trail.start().clone();
        let by_cases = Choice::all().filter(|&choice| options.count(choice) > 1).map(ProofPlan::Cases);
        // In a cell of two candidates, the cases are the two sides already.
        let crowded = options.candidates().filter(|it| options.count(Choice::Cell(it.cell)) > 2);
        let mut cases = Vec::new();
        for plan in by_cases.chain(crowded.map(ProofPlan::EitherWay)) {
            self.list_cases(plan, &mut cases);
            let forced = |case: &Fact| consequences.forced[usize::from(consequences.places[case.index()])];
            let agreed = cases.iter().map(forced).reduce(FactSet::intersection).unwrap_or_default();
            if agreed.is_empty() {
                continue;
            }
            let mut sizes: Vec<_> = agreed.iter().map(|fact| (fact, 0)).collect();
            for &case in &cases {
                let _ = self.suppose(case);
                for (fact, size) in &mut sizes {
                    *size += self.trail.size(&[*fact], &self.start);
                }
            }
            for (fact, size) in sizes {
                self.offer(fact, size, plan);
            }
        }
    }

    fn list_cases(&self, plan: ProofPlan, cases: &mut Vec<Fact>) {
        cases.clear();
        match plan {
            ProofPlan::Contradiction => {}
            ProofPlan::Cases(choice) => cases.extend(self.trail.start().of(choice).map(Fact::truth)),
            ProofPlan::EitherWay(candidate) => {
                cases.extend([Fact::truth(candidate), Fact::falsehood(candidate)])
            }
        }
    }

    fn offer(&mut self, conclusion: Fact, size: u32, plan: ProofPlan) {
        let (technique, base) = match self.rules {
            InferenceRules::OneDigit => (Technique::Nishio, 75),
            InferenceRules::Singles => (Technique::DynamicForcingChain, 85),
            InferenceRules::Locks => (Technique::DynamicForcingChain, 90),
        };
        self.shortlist.offer(Proposal { conclusion, technique, base, size, plan });
    }

    fn report(mut self, found: StepSink) -> Flow {
        let shortlist = std::mem::replace(&mut self.shortlist, Shortlist::new());
        shortlist.report(|plan, conclusion| self.prove(plan, conclusion), found)
    }

    fn prove(&mut self, plan: ProofPlan, conclusion: Fact) -> Proof {
        let mut cases = Vec::new();
        self.list_cases(plan, &mut cases);
        let branch = |case| {
            let _ = self.suppose(case);
            self.trail.branch_to(&[conclusion], &self.start)
        };
        let branches = cases.into_iter().map(branch).collect();
        match plan {
            ProofPlan::Cases(choice) => Proof::Cases(choice, branches),
            ProofPlan::EitherWay(_) => Proof::EitherWay(branches),
            ProofPlan::Contradiction => {
                let _ = self.suppose(!conclusion);
                self.trail.contradiction(&self.start)
            }
        }
    }
}
