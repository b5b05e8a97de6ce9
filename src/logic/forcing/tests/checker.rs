//! Replays a proof from the rules of Sudoku alone. It shares no reasoning with the searches.

use crate::grid::{Candidate, Cell, Digit};
use crate::logic::Position;
use crate::logic::forcing::{Branch, Choice, Fact, Inference, Proof, Reason};

#[derive(Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A branch does not start with its one supposition.
    Supposition,
    /// The reason given does not lead to this fact.
    Unfounded(Fact),
    /// Nothing rests on this fact.
    Unused(Fact),
    /// The branches do not cover all cases.
    MissingCase,
    /// The branches do not end in a contradiction, or in the same fact.
    Inconclusive,
}

/// What the proof shows in the position.
pub fn check(proof: &Proof, position: &Position) -> Result<Fact, Flaw> {
    Checker { position, known: Vec::new() }.proof(proof)
}

struct Checker<'a> {
    position: &'a Position,
    /// The facts in force, each with whether anything has used it.
    known: Vec<(Fact, bool)>,
}

impl Checker<'_> {
    fn proof(&mut self, proof: &Proof) -> Result<Fact, Flaw> {
        let mut ends = Vec::new();
        for branch in proof.branches() {
            ends.push(self.branch(branch, matches!(proof, Proof::Contradiction(_)))?);
        }
        let &(supposition, outcome) = ends.first().ok_or(Flaw::MissingCase)?;
        let is_supposed = |fact| ends.iter().any(|end| end.0 == fact);
        let is_exhaustive = match *proof {
            Proof::Contradiction(_) => return Ok(!supposition),
            Proof::EitherWay(_) => is_supposed(!supposition),
            Proof::Cases(choice, _) => self.is_down_to(choice, |case| is_supposed(Fact::truth(case))),
        };
        if !is_exhaustive {
            return Err(Flaw::MissingCase);
        }
        if ends.iter().all(|end| end.1 == outcome) { Ok(outcome) } else { Err(Flaw::Inconclusive) }
    }

    /// Gives the branch's first and last facts.
    fn branch(&mut self, branch: &Branch, must_clash: bool) -> Result<(Fact, Fact), Flaw> {
        let outer = self.known.len();
        for (index, inference) in branch.inferences.iter().enumerate() {
            if (inference.reason == Reason::Supposed) != (index == 0) {
                return Err(Flaw::Supposition);
            }
            if !self.position.candidates.contains(inference.fact.candidate)
                || !self.follows(inference, branch)?
            {
                return Err(Flaw::Unfounded(inference.fact));
            }
            self.known.push((inference.fact, false));
        }
        let outcome = branch.inferences.last().ok_or(Flaw::Supposition)?.fact;
        if must_clash && !self.uses(!outcome) {
            return Err(Flaw::Inconclusive);
        }
        let own = self.known.split_off(outer);
        match own.iter().find(|&&(fact, is_used)| !is_used && fact != outcome) {
            Some(&(fact, _)) => Err(Flaw::Unused(fact)),
            None => Ok((own[0].0, outcome)),
        }
    }

    fn follows(&mut self, &Inference { fact, reason }: &Inference, branch: &Branch) -> Result<bool, Flaw> {
        let is_in = |choices: &[Choice], it| choices.iter().filter(|&&choice| belongs(it, choice)).count();
        Ok(match reason {
            Reason::Supposed => true,
            Reason::RuledOut(by) => {
                !fact.holds && are_rivals(by, fact.candidate) && self.uses(Fact::truth(by))
            }
            Reason::Last(choice) => fact.holds && self.is_down_to(choice, |it| it == fact.candidate),
            // Each base has a true candidate of its own, in some cover, and a cover holds only one.
            Reason::Locked(lock) => {
                let (bases, covers) = (lock.bases(), lock.covers());
                let is_covered = |it| is_in(covers, it) > 0 && is_in(bases, it) == 1;
                !fact.holds
                    && is_in(covers, fact.candidate) > 0
                    && is_in(bases, fact.candidate) == 0
                    && bases.iter().all(|&base| self.is_down_to(base, is_covered))
            }
            Reason::Lemma(index) => match branch.lemmas.get(usize::from(index)) {
                Some(lemma) => self.proof(&lemma.proof)? == fact,
                None => false,
            },
        })
    }

    /// Whether the choice is still to be made, and all its candidates but those `left` are known false.
    fn is_down_to(&mut self, choice: Choice, left: impl Fn(Candidate) -> bool) -> bool {
        let all = Cell::all().flat_map(|cell| Digit::all().map(move |digit| Candidate::new(cell, digit)));
        let members = all.filter(|&it| belongs(it, choice) && self.position.candidates.contains(it));
        let (kept, gone): (Vec<_>, Vec<_>) = members.partition(|&it| left(it));
        !kept.is_empty() && gone.into_iter().all(|it| self.uses(Fact::falsehood(it)))
    }

    fn uses(&mut self, fact: Fact) -> bool {
        let Some((_, is_used)) = self.known.iter_mut().rfind(|(known, _)| *known == fact) else {
            return false;
        };
        *is_used = true;
        true
    }
}

fn belongs(candidate: Candidate, choice: Choice) -> bool {
    match choice {
        Choice::Cell(cell) => candidate.cell == cell,
        Choice::House(house, digit) => candidate.digit == digit && candidate.cell.houses().contains(&house),
    }
}

fn are_rivals(a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { a.cell.sees(b.cell) } else { a.cell == b.cell }
}
