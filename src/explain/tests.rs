//! Whatever is drawn or worded as proven is true of the solution.

use super::{Passage, explain};
use crate::game::Role;
use crate::generate::sample;
use crate::grid::{Candidate, Grid};
use crate::logic::forcing::tests::{FIENDISH, INKALA, proof_of, steps_of};
use crate::logic::forcing::{Fact, Proof, Reason, nested_chains};
use crate::logic::path::simplest_step;
use crate::logic::patterns::tests::hard_positions;
use crate::logic::{Family, Position, Step, Technique, Uniqueness};
use crate::solve::{Verdict, solve};
use crate::text::testing::say;

fn assert_drawn_truly(passage: &Passage, solution: &Grid) {
    for &(drawn, role) in &passage.drawing.candidates {
        let Candidate { cell, digit } = drawn.to_classic().unwrap();
        let untrue = if solution[cell] == Some(digit) { Role::Eliminated } else { Role::Placed };
        assert_ne!(role, untrue, "{digit} in {cell} of {solution}: {}", say(&passage.text));
    }
    for part in &passage.parts {
        assert_drawn_truly(part, solution);
    }
}

fn assert_names(passage: &Passage, suppositions: &[Fact]) {
    assert_has_clauses(&say(&passage.text), suppositions);
}

fn assert_supposes(passage: &Passage, suppositions: &[Fact]) {
    assert_has_clauses(&say(passage.supposing.as_ref().unwrap()), suppositions);
}

fn assert_has_clauses(text: &str, suppositions: &[Fact]) {
    for &Fact { candidate: Candidate { cell, digit }, holds } in suppositions {
        let clause = format!("{cell} {} {digit}", if holds { "is" } else { "is not" });
        assert!(text.contains(&clause), "\"{clause}\" is supposed in: {text}");
    }
}

/// Checks the claim, the cases and the links of a proof and of its lemmas. Gives how deep those nest.
fn assert_suppositions_named(proof: &Proof, passage: &Passage, supposed: &[Fact]) -> usize {
    assert_names(passage, supposed);
    let (verdict, before_verdict) = passage.parts.split_last().unwrap();
    assert_names(verdict, supposed);
    let mut deepest = supposed.len();
    for (index, branch) in proof.branches().iter().enumerate() {
        let inside = [supposed, &[branch.supposition()]].concat();
        let links = if let Proof::Contradiction(_) = proof {
            before_verdict
        } else {
            let case = &passage.parts[index];
            if !case.parts.is_empty() {
                assert_names(case, &inside);
            }
            &case.parts[..]
        };
        for link in links.iter().filter(|link| link.parts.is_empty()) {
            let text = say(&link.text);
            let openings =
                ["Suppose ", "Then ", "For the same reason", "Now ", "This pair", "These use", "That uses"];
            assert_supposes(link, &inside);
            assert!(openings.iter().any(|opening| text.starts_with(opening)), "reads as proven: {text}");
        }
        let mut told_lemmas = links.iter().filter(|link| !link.parts.is_empty());
        for inference in &branch.inferences {
            if let Reason::Lemma(lemma) = inference.reason {
                let lemma = &branch.lemmas[usize::from(lemma)].proof;
                deepest = deepest.max(assert_suppositions_named(lemma, told_lemmas.next().unwrap(), &inside));
            }
        }
    }
    deepest
}

/// Gives how deep the step's lemmas nest.
fn assert_told_truly(step: &Step, position: &Position, solution: &Grid) -> usize {
    let explained = explain(step, position);
    assert_drawn_truly(&explained.pointer, solution);
    assert_drawn_truly(&explained.reasoning, solution);
    proof_of(step).map_or(0, |proof| assert_suppositions_named(proof, &explained.reasoning, &[]))
}

#[test]
fn no_pattern_draws_as_proven_what_is_untrue() {
    for (position, solution) in hard_positions(20) {
        for technique in Technique::ALL.iter().filter(|technique| technique.family() != Family::Forcing) {
            for step in technique.all(&position).iter().take(10) {
                assert_told_truly(step, &position, &solution);
            }
        }
    }
}

#[test]
fn what_holds_only_under_a_supposition_says_so_and_is_not_drawn_as_proven() {
    let hardest = [FIENDISH, INKALA].map(|line| line.parse().unwrap());
    let mut deepest = 0;
    for givens in (0..100).map(|seed| sample(seed).0).chain(hardest) {
        let Verdict::Unique(solution) = solve(&givens) else { panic!("{givens}") };
        let mut position = Position::new(&givens, Uniqueness::Proven);
        while let Some(next) = simplest_step(&position) {
            // Few puzzles need lemmas, but they can be had wherever a plainer proof is next.
            let is_plain_proof = proof_of(&next).is_some() && next.technique != Technique::NestedForcingChain;
            let nested = if is_plain_proof { steps_of(nested_chains, &position) } else { Vec::new() };
            for step in nested.iter().chain([&next]) {
                deepest = deepest.max(assert_told_truly(step, &position, &solution));
            }
            position.apply(&next);
        }
    }
    assert!(deepest > 0, "some proofs have lemmas");
}
