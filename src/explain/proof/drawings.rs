//! What the board shows while a proof is read.

use super::scope::Scope;
use crate::game::{Arrow, Drawing, RingScheme, Role};
use crate::grid::{Candidate, CellSet};
use crate::logic::forcing::{Branch, Choice, Fact, Inference, Lock, Proof, Reason};

/// More arrows than this would hide the board. The links still show theirs one at a time.
const MOST_ARROWS: usize = 16;

/// Branches at a glance.
fn overview(branches: &[Branch], scope: &Scope) -> Drawing {
    let mut drawing = backdrop(scope);
    for branch in branches {
        for inference in &branch.inferences {
            mark(&mut drawing, inference);
            show_premises(&mut drawing, inference, branch, scope);
        }
    }
    if drawing.arrows.len() > MOST_ARROWS {
        drawing.arrows.clear();
        drawing.candidates.retain(|&(_, role)| role != Role::Opposite);
    }
    for branch in branches {
        drawing.candidates.push((branch.supposition().candidate.into(), Role::Special));
        drawing.outlined.insert(branch.outcome().candidate.cell.into());
    }
    drawing
}

/// One case at a glance.
pub fn case(branch: &Branch, scope: &Scope) -> Drawing {
    let mut drawing = overview(std::slice::from_ref(branch), scope);
    drawing.label(CellSet::of(branch.supposition().candidate.cell));
    drawing.focus.insert(branch.outcome().candidate.cell.into());
    drawing
}

/// A proof at a glance, with its conclusion.
pub fn proof(proof: &Proof, scope: &Scope) -> Drawing {
    let mut drawing = overview(proof.branches(), scope);
    if let Proof::Cases(choice, _) = *proof {
        show_choice(&mut drawing, choice);
    }
    if !matches!(proof, Proof::Cases(Choice::House(..), _)) {
        drawing.label(CellSet::of(proof.branches()[0].supposition().candidate.cell));
    }
    drawing.focus.insert(proof.branches()[0].outcome().candidate.cell.into());
    show_conclusion(&mut drawing, proof, scope);
    drawing
}

/// A lemma's conclusion is only as sure as any other link.
fn show_conclusion(drawing: &mut Drawing, proof: &Proof, scope: &Scope) {
    let Fact { candidate, holds } = proof.conclusion();
    let is_proven = scope.suppositions().is_empty();
    let role = match (is_proven, holds) {
        (true, true) => Role::Placed,
        (true, false) => Role::Eliminated,
        (false, true) => Role::Pattern,
        (false, false) => Role::Opposite,
    };
    drawing.candidates.push((candidate.into(), role));
}

/// What a proof shows, without the moves that led to it.
pub fn verdict(proof: &Proof, scope: &Scope) -> Drawing {
    let (mut drawing, cell) = (backdrop(scope), proof.conclusion().candidate.cell);
    if let Proof::Contradiction(_) = proof {
        drawing.label(CellSet::of(cell));
    }
    drawing.focus.insert(cell.into());
    show_conclusion(&mut drawing, proof, scope);
    drawing
}

/// One link, with arrows from all that it rests on.
pub fn link(inference: &Inference, branch: &Branch, scope: &Scope) -> Drawing {
    let mut drawing = backdrop(scope);
    show_premises(&mut drawing, inference, branch, scope);
    match inference.reason {
        Reason::Last(choice) => show_choice(&mut drawing, choice),
        Reason::Locked(lock) => {
            for &base in lock.bases() {
                show_choice(&mut drawing, base);
            }
            for cover in lock.covers() {
                match *cover {
                    Choice::Cell(cell) => drawing.outlined.insert(cell.into()),
                    Choice::House(house, _) => drawing.covered |= house.cells().into(),
                }
            }
        }
        _ => {}
    }
    drawing.focus.insert(inference.fact.candidate.cell.into());
    mark(&mut drawing, inference);
    drawing
}

/// One of a lock's bases, with the cells that are left to it in focus.
pub fn lock_base(base: Choice, lock: &Lock, scope: &Scope) -> Drawing {
    let mut drawing = backdrop(scope);
    show_choice(&mut drawing, base);
    for candidate in scope.start.of(base) {
        if lock.covers().iter().any(|cover| cover.includes(candidate)) {
            drawing.focus.insert(candidate.cell.into());
        } else {
            show_false(&mut drawing, candidate, scope);
        }
    }
    drawing
}

pub fn contradiction(clash: Candidate, scope: &Scope) -> Drawing {
    let mut drawing = backdrop(scope);
    show_false(&mut drawing, clash, scope);
    drawing.focus.insert(clash.cell.into());
    drawing
}

fn show_choice(drawing: &mut Drawing, choice: Choice) {
    match choice {
        Choice::Cell(cell) => drawing.outlined.insert(cell.into()),
        Choice::House(house, _) => drawing.tinted |= house.cells().into(),
    }
}

/// The suppositions in force, and the digits that they have placed so far.
fn backdrop(scope: &Scope) -> Drawing {
    let mut drawing = Drawing { scheme: RingScheme::Chain, dims: true, ..Drawing::default() };
    for supposed in scope.suppositions() {
        drawing.label(CellSet::of(supposed.candidate.cell));
    }
    for known in scope.inferences().filter(|known| known.fact.holds || known.reason == Reason::Supposed) {
        mark(&mut drawing, known);
    }
    drawing
}

fn show_premises(drawing: &mut Drawing, inference: &Inference, branch: &Branch, scope: &Scope) {
    inference.premises(scope.start, &branch.lemmas, |premise| {
        if !premise.holds {
            show_false(drawing, premise.candidate, scope);
        }
        arrow(drawing, premise, inference);
    });
}

/// Marks a candidate that is false in the scope, with an arrow from what rules it out.
fn show_false(drawing: &mut Drawing, candidate: Candidate, scope: &Scope) {
    if let Some(reason) = scope.why_false(candidate) {
        let inference = Inference { fact: Fact::falsehood(candidate), reason };
        mark(drawing, &inference);
        if let Reason::RuledOut(by) = reason {
            arrow(drawing, Fact::truth(by), &inference);
        }
    }
}

fn mark(drawing: &mut Drawing, &Inference { fact, reason }: &Inference) {
    let role = match reason {
        Reason::Supposed => Role::Special,
        _ if fact.holds => Role::Pattern,
        _ => Role::Opposite,
    };
    drawing.candidates.push((fact.candidate.into(), role));
}

/// Patterns and lemmas get no arrows: they rest on their premises as a whole.
fn arrow(drawing: &mut Drawing, from: Fact, to: &Inference) {
    if matches!(to.reason, Reason::RuledOut(_) | Reason::Last(_)) {
        let strong = to.fact.holds;
        drawing.arrows.push(Arrow { from: from.candidate.into(), to: to.fact.candidate.into(), strong });
    }
}
