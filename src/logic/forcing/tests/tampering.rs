//! The checker has to refuse what is not a proof.

use super::checker::{Flaw, check};
use super::{NAKED_TRIPLE, SKYSCRAPER, THREE_CASES, candidate, proof_of, sketch, step_against};
use crate::logic::forcing::*;
use crate::logic::{Finder, Position};

fn example(finder: Finder, limits: &str, target: &str) -> (Proof, Position) {
    let position = sketch(limits);
    let proof = proof_of(&step_against(target, finder, &position).unwrap()).unwrap().clone();
    assert!(check(&proof, &position).is_ok());
    (proof, position)
}

fn examples() -> [(Proof, Position); 3] {
    [
        example(single_chains, SKYSCRAPER, "(1)r2c6"),
        example(cell_chains, THREE_CASES, "(4)r5c5"),
        example(dynamic_chains, NAKED_TRIPLE, "(1)r1c9"),
    ]
}

fn tampered(proof: &Proof, tamper: impl Fn(&mut Vec<Inference>)) -> Proof {
    let mut proof = proof.clone();
    match &mut proof {
        Proof::Contradiction(branch) => tamper(&mut branch.inferences),
        Proof::Cases(_, branches) | Proof::EitherWay(branches) => tamper(&mut branches[0].inferences),
    }
    proof
}

#[test]
fn no_inference_can_be_dropped_flipped_or_merely_supposed() {
    for (proof, position) in examples() {
        for index in 1..proof.branches()[0].inferences.len() {
            let dropped = tampered(&proof, |all| _ = all.remove(index));
            let flipped = tampered(&proof, |all| all[index].fact = !all[index].fact);
            let supposed = tampered(&proof, |all| all[index].reason = Reason::Supposed);
            for forgery in [dropped, flipped, supposed] {
                assert!(check(&forgery, &position).is_err(), "{forgery:?}");
            }
        }
    }
}

#[test]
fn a_proof_fails_where_one_more_candidate_is_open() {
    for ((proof, _), limits) in examples().into_iter().zip([SKYSCRAPER, THREE_CASES, NAKED_TRIPLE]) {
        assert!(matches!(check(&proof, &sketch(&format!("{limits}9"))), Err(Flaw::Unfounded(_))));
    }
}

#[test]
fn no_case_can_be_left_out() {
    let (Proof::Cases(choice, mut branches), position) = example(cell_chains, THREE_CASES, "(4)r5c5") else {
        panic!("a cell chain goes by cases");
    };
    branches.pop();
    assert_eq!(check(&Proof::Cases(choice, branches.clone()), &position), Err(Flaw::MissingCase));
    assert_eq!(check(&Proof::EitherWay(branches), &position), Err(Flaw::MissingCase));
}

#[test]
fn a_true_but_idle_inference_is_refused() {
    let (proof, position) = example(single_chains, SKYSCRAPER, "(1)r2c6");
    let fact = Fact::falsehood(candidate("(9)r2c6"));
    let idle = Inference { fact, reason: Reason::RuledOut(candidate("(1)r2c6")) };
    assert_eq!(check(&tampered(&proof, |all| all.insert(1, idle)), &position), Err(Flaw::Unused(fact)));
}

#[test]
fn a_lemma_has_to_show_the_fact_that_cites_it() {
    let (proof, position) = example(single_chains, SKYSCRAPER, "(1)r2c6");
    let supposed = Fact::truth(candidate("(1)r9c9"));
    let inferences = vec![
        Inference { fact: supposed, reason: Reason::Supposed },
        Inference { fact: !supposed, reason: Reason::Lemma(0) },
    ];
    let lemmas = vec![Lemma { proof, premises: Vec::new(), size: 0 }];
    let forgery = Proof::Contradiction(Branch { inferences, lemmas });
    assert_eq!(check(&forgery, &position), Err(Flaw::Unfounded(!supposed)));
}
