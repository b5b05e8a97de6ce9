//! The sentences that a proof is told in.

use super::scope::Scope;
use crate::explain::phrases::one_of;
use crate::grid::{Candidate, CellSet};
use crate::logic::forcing::{Choice, Fact, Inference, Lock, Proof, Reason};

/// "r1c2 is 5", or "r1c2 is not 5".
pub fn statement(Fact { candidate, holds }: Fact) -> String {
    format!("{} is {}{}", candidate.cell, if holds { "" } else { "not " }, candidate.digit)
}

/// What a proof shows and how, before its details.
pub fn claim(proof: &Proof, scope: &Scope) -> String {
    let conclusion = statement(proof.conclusion());
    match proof {
        Proof::Contradiction(branch) => {
            let Fact { candidate: Candidate { cell, digit }, holds } = proof.conclusion();
            let (verb, opposite) = if holds { ("must", "anything else") } else { ("cannot", "that") };
            let clash = branch.outcome().candidate.cell;
            format!(
                "{cell} {verb} be {digit}: {opposite} would force moves that end in a contradiction at {clash}."
            )
        }
        Proof::Cases(choice, branches) => {
            let cases: Vec<_> = branches.iter().map(|branch| branch.supposition().candidate).collect();
            let cases = narrowing(*choice, &|candidate| cases.contains(&candidate), scope);
            format!("{cases} In each case, the moves that this forces show that {conclusion}.")
        }
        Proof::EitherWay(branches) => {
            let either = statement(branches[0].supposition());
            format!(
                "Either {either} or it is not. Both ways, the moves that this forces show that {conclusion}."
            )
        }
    }
}

/// One link of a chain, with the eliminations that lead up to it.
pub fn link(&Inference { fact, reason }: &Inference, scope: &Scope) -> String {
    match reason {
        Reason::Supposed => format!("Suppose {}.", statement(fact)),
        Reason::Last(choice) => narrowing(choice, &|candidate| candidate == fact.candidate, scope),
        Reason::Locked(_) if scope.previous().is_some_and(|previous| previous.reason == reason) => {
            format!("For the same reason, {}.", statement(fact))
        }
        Reason::Locked(lock) => locked(&lock, fact, scope),
        Reason::RuledOut(_) | Reason::Lemma(_) => {
            format!("Then {} ({}).", statement(fact), why_not(fact.candidate, scope))
        }
    }
}

pub fn contradiction(clash: Candidate, conclusion: Fact, scope: &Scope) -> String {
    let (Candidate { cell, digit }, why) = (clash, why_not(clash, scope));
    let conclusion = statement(conclusion);
    format!("Now {cell} is {digit}, yet it cannot be {digit} ({why}). That is impossible, so {conclusion}.")
}

/// Which of a choice's candidates are gone and why, and which are left.
fn narrowing(choice: Choice, is_left: &dyn Fn(Candidate) -> bool, scope: &Scope) -> String {
    let (subject, verb) = match choice {
        Choice::Cell(cell) => (cell.to_string(), "be"),
        Choice::House(house, digit) => (format!("The {digit} of {house}"), "go in"),
    };
    let (mut left, mut gone) = (Vec::new(), Vec::new());
    for candidate in scope.start.of(choice) {
        let name = match choice {
            Choice::Cell(_) => candidate.digit.to_string(),
            Choice::House(..) => candidate.cell.to_string(),
        };
        if is_left(candidate) {
            left.push(name);
        } else {
            gone.push(format!("{name} ({})", why_not(candidate, scope)));
        }
    }
    let left = one_of(&left);
    if gone.is_empty() {
        format!("{subject} must {verb} {left}.")
    } else {
        format!("{subject} cannot {verb} {}, so it must {verb} {left}.", one_of(&gone))
    }
}

fn locked(lock: &Lock, fact: Fact, scope: &Scope) -> String {
    use Choice::{Cell, House};

    let is_covered = |candidate| lock.covers().iter().any(|cover| cover.includes(candidate));
    let bases: String = lock.bases().iter().map(|&base| narrowing(base, &is_covered, scope) + " ").collect();
    let effect = match (lock.bases(), lock.covers()) {
        ([Cell(_), _], [House(house, one), House(_, other)]) => {
            format!("This pair of cells uses up the {one} and the {other} of {house}")
        }
        (_, [Cell(one), Cell(other)]) => format!("This pair of digits fills {one} and {other}"),
        (_, [House(one, digit), House(other, _)]) => {
            format!("These use up the {digit} of {one} and of {other}")
        }
        (_, [House(house, digit)]) => format!("That uses up the {digit} of {house}"),
        _ => "That leaves no room".to_owned(),
    };
    format!("{bases}{effect}, so {}.", statement(fact))
}

fn why_not(candidate: Candidate, scope: &Scope) -> String {
    match scope.why_false(candidate) {
        Some(Reason::RuledOut(by)) => match CellSet::of(by.cell).with(candidate.cell).common_houses().first()
        {
            Some(house) if by.cell != candidate.cell => format!("{house} has {} at {}", by.digit, by.cell),
            _ => statement(Fact::truth(by)),
        },
        Some(Reason::Supposed) => "as supposed".to_owned(),
        _ => "shown before".to_owned(),
    }
}
