//! The sentences that a proof is told in.

use super::scope::Scope;
use crate::grid::{Candidate, Cell, CellSet, Digit};
use crate::logic::forcing::{Choice, Fact, Inference, Lock, Proof, Reason};
use crate::text::{Argument, Message, all_of, msg, one_of};

/// What a proof shows and how, before its details. A lemma first says what it supposes.
pub fn claim(proof: &Proof, scope: &Scope) -> Message {
    let (cell, digit, holds) = split(proof.conclusion());
    let supposed = scope.suppositions();
    let argument = match proof {
        Proof::Contradiction(branch) => {
            let (suppositions, clash) = (clauses(supposed), branch.outcome().candidate.cell);
            return msg!("proof-by-contradiction", suppositions, cell, digit, holds, clash);
        }
        Proof::Cases(choice, branches) => {
            let is_case =
                |candidate| branches.iter().any(|branch| branch.supposition().candidate == candidate);
            Message::sentences([
                narrowing(*choice, is_case, !supposed.is_empty(), scope),
                msg!("proof-by-cases", cell, digit, holds),
            ])
        }
        Proof::EitherWay(branches) => {
            let (if_cell, if_digit, if_holds) = split(branches[0].supposition());
            msg!("proof-either-way", if_cell, if_digit, if_holds, cell, digit, holds)
        }
    };
    if supposed.is_empty() {
        return argument;
    }
    Message::sentences([msg!("proof-keep-supposing", suppositions = clauses(supposed)), argument])
}

pub fn case(number: usize, supposition: Fact, outcome: Fact, scope: &Scope) -> Message {
    let (cell, digit, holds) = split(outcome);
    if supposition == outcome {
        return msg!("proof-trivial-case", number, cell, digit, holds);
    }
    let suppositions = clauses(scope.suppositions().into_iter().chain([supposition]));
    msg!("proof-case", number, suppositions, cell, digit, holds)
}

/// One link of a chain, with the eliminations that lead up to it.
pub fn link(&Inference { fact, reason }: &Inference, scope: &Scope) -> Message {
    let (cell, digit, holds) = split(fact);
    match reason {
        Reason::Supposed => msg!("proof-suppose", cell, digit, holds),
        Reason::Last(choice) => narrowing(choice, |candidate| candidate == fact.candidate, true, scope),
        Reason::Locked(_) if scope.previous().is_some_and(|previous| previous.reason == reason) => {
            msg!("proof-lock-again", cell, digit)
        }
        Reason::Locked(_) if scope.has_told(reason) => msg!("proof-lock-earlier", cell, digit),
        Reason::Locked(lock) => lock_effect(&lock, fact.candidate),
        Reason::RuledOut(_) | Reason::Lemma(_) => {
            msg!("proof-ruled-out", cell, digit, reason = why_not(fact.candidate, scope))
        }
    }
}

pub fn clash(candidate: Candidate, scope: &Scope) -> Message {
    msg!("proof-clash", cell = candidate.cell, digit = candidate.digit, reason = why_not(candidate, scope))
}

/// What a clash proves. `scope` is the one around the refuted branch.
pub fn impossible(conclusion: Fact, scope: &Scope) -> Message {
    let (cell, digit, holds) = split(conclusion);
    msg!("proof-impossible", suppositions = clauses(scope.suppositions()), cell, digit, holds)
}

pub fn in_every_case(conclusion: Fact, scope: &Scope) -> Message {
    let (cell, digit, holds) = split(conclusion);
    msg!("proof-every-case", suppositions = clauses(scope.suppositions()), cell, digit, holds)
}

/// The line that stays in sight while anything is supposed.
pub fn supposing(scope: &Scope) -> Option<Message> {
    let supposed = scope.suppositions();
    (!supposed.is_empty()).then(|| msg!("step-supposing", suppositions = clauses(supposed)))
}

/// Which of a choice's candidates are gone and why, and which are left. If this `follows` from a supposition,
/// it opens with "Then".
fn narrowing(choice: Choice, is_left: impl Fn(Candidate) -> bool, follows: bool, scope: &Scope) -> Message {
    let (mut left, mut gone, mut lost) = (Vec::new(), Vec::new(), Vec::new());
    for candidate in scope.start.of(choice) {
        let option: Argument = match choice {
            Choice::Cell(_) => candidate.digit.into(),
            Choice::House(..) => candidate.cell.into(),
        };
        if is_left(candidate) {
            left.push(option);
        } else {
            lost.push(candidate);
            gone.push(msg!("proof-option-gone", option, reason = why_not(candidate, scope)));
        }
    }
    let (left, is_whole) = (one_of(left), gone.is_empty());
    let gone = with_reasons(choice, &lost, gone);
    match choice {
        Choice::Cell(cell) if is_whole => msg!("proof-cell-options", follows, cell, left),
        Choice::Cell(cell) => msg!("proof-cell-narrowed", follows, cell, gone, left),
        Choice::House(house, digit) if is_whole => {
            msg!("proof-house-options", follows, digit, house, left)
        }
        Choice::House(house, digit) => {
            msg!("proof-house-narrowed", follows, digit, house, gone, left)
        }
    }
}

/// Beside the drawing, several reasons are left to its arrows.
fn with_reasons(choice: Choice, lost: &[Candidate], reasons: Vec<Message>) -> Argument {
    if lost.len() < 2 {
        return one_of(reasons);
    }
    let short = match choice {
        Choice::Cell(_) => one_of(lost.iter().map(|candidate| candidate.digit)),
        Choice::House(..) => msg!("proof-other-places").into(),
    };
    Argument::phrase(lost.iter().map(|candidate| candidate.cell).collect::<CellSet>(), one_of(reasons), short)
}

/// How one of the lock's bases comes to be held to its covers.
pub fn lock_base(base: Choice, lock: &Lock, scope: &Scope) -> Message {
    narrowing(base, |candidate| lock.covers().iter().any(|cover| cover.includes(candidate)), true, scope)
}

fn lock_effect(lock: &Lock, Candidate { cell, digit }: Candidate) -> Message {
    match (lock.bases(), lock.covers()) {
        (&[Choice::Cell(_), _], &[Choice::House(house, one), Choice::House(_, other)]) => {
            msg!("proof-lock-naked-pair", one, other, house, cell, digit)
        }
        (_, &[Choice::Cell(one), Choice::Cell(other)]) => {
            msg!("proof-lock-hidden-pair", one, other, cell, digit)
        }
        (_, &[Choice::House(one, _), Choice::House(other, _)]) => {
            msg!("proof-lock-x-wing", one, other, cell, digit)
        }
        (_, &[Choice::House(house, _)]) => msg!("proof-lock-intersection", house, cell, digit),
        _ => msg!("proof-lock-other", cell, digit),
    }
}

/// A clause that says why a candidate is false.
fn why_not(candidate: Candidate, scope: &Scope) -> Message {
    match scope.why_false(candidate) {
        Some(Reason::RuledOut(Candidate { cell, digit })) => {
            match CellSet::of(cell).with(candidate.cell).common_houses().first() {
                Some(house) if cell != candidate.cell => msg!("proof-reason-house", house, digit, cell),
                _ => msg!("proof-reason-cell", cell, digit),
            }
        }
        Some(Reason::Supposed) => msg!("proof-reason-supposed"),
        _ => msg!("proof-reason-shown"),
    }
}

/// "r1c1 is 2 and r4c5 is not 3".
fn clauses(suppositions: impl IntoIterator<Item = Fact>) -> Argument {
    let parts = suppositions.into_iter().map(split);
    all_of(parts.map(|(cell, digit, holds)| msg!("proof-supposition", cell, digit, holds)))
}

/// A fact reaches the catalog in pieces, so that each sentence can order and negate it in its own way.
fn split(Fact { candidate, holds }: Fact) -> (Cell, Digit, bool) {
    (candidate.cell, candidate.digit, holds)
}
