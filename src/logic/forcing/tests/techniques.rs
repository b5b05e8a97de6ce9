//! For each technique, a position where it fires and a near miss.

use super::checker::check;
use super::{
    NAKED_TRIPLE, SKYSCRAPER, THREE_CASES, assert_proven, candidate, sketch, step_against, steps_of,
};
use crate::logic::Technique::{self, *};
use crate::logic::forcing::nested::{InferenceLevel, Prover};
use crate::logic::forcing::trail::Trail;
use crate::logic::forcing::*;
use crate::logic::{Finder, Position};

/// The finder must eliminate `target` with this technique and rating, and must not once `spoiler` is added to
/// the last limit.
#[track_caller]
fn assert_fires(finder: Finder, limits: &str, spoiler: u8, target: &str, expected: (Technique, &str)) {
    let position = sketch(limits);
    let step = step_against(target, finder, &position).expect("the technique should fire");
    assert_eq!((step.technique, step.rating.to_string().as_str()), expected);
    assert_proven(&step, &position);
    assert_eq!(step_against(target, finder, &sketch(&format!("{limits}{spoiler}"))), None);
}

#[test]
fn a_chain_on_one_digit() {
    assert_fires(single_chains, SKYSCRAPER, 9, "(1)r2c6", (XChain, "6.6"));
}

#[test]
fn a_cycle_on_one_digit_is_rated_below_an_open_chain() {
    assert_fires(single_chains, "1 in row 1: 15, 1 in row 4: 15", 9, "(1)r9c1", (XChain, "6.5"));
}

#[test]
fn a_chain_of_bivalue_cells() {
    assert_fires(single_chains, "r1c1: 12, r1c5: 23, r5c5: 13", 9, "(1)r5c1", (XyChain, "7.1"));
}

#[test]
fn a_cycle_of_bivalue_cells() {
    assert_fires(single_chains, "r1c1: 12, r1c5: 23, r5c5: 34, r5c1: 14", 9, "(2)r1c9", (XyChain, "6.6"));
}

#[test]
fn a_chain_with_both_kinds_of_link() {
    assert_fires(single_chains, "r1c1: 12, r5c5: 12, 2 in row 9: 15", 9, "(1)r1c5", (Aic, "7.1"));
}

#[test]
fn nishio_sees_through_a_finned_fish() {
    assert_fires(nishio, "1 in row 1: 15, 1 in row 5: 1456", 9, "(1)r4c5", (Nishio, "7.7"));
}

#[test]
fn nishio_keeps_to_one_digit() {
    assert_eq!(steps_of(nishio, &sketch("r1c1: 12, r1c5: 23, r5c5: 13")), []);
}

#[test]
fn chains_from_each_candidate_of_a_cell() {
    assert_fires(cell_chains, THREE_CASES, 9, "(4)r5c5", (CellForcingChain, "8.3"));
    assert_eq!(steps_of(region_chains, &sketch(THREE_CASES)), []);
}

#[test]
fn chains_from_each_place_in_a_house() {
    let limits = "r5c1: 12, r6c4: 12, r9c7: 13, r9c5: 23, 1 in row 1: 147";
    assert_fires(region_chains, limits, 9, "(2)r5c5", (RegionForcingChain, "8.3"));
    assert_eq!(steps_of(cell_chains, &sketch(limits)), []);
}

#[test]
fn a_dynamic_chain_counts_two_eliminations_in_one_cell() {
    let limits = "r1c5: 13, r2c2: 23, r1c1: 123";
    assert_fires(dynamic_chains, limits, 9, "(3)r1c2", (DynamicForcingChain, "8.7"));
    assert_eq!(steps_of(single_chains, &sketch(limits)), []);
}

#[test]
fn a_dynamic_chain_uses_a_pair_where_singles_fail() {
    assert_fires(dynamic_chains, NAKED_TRIPLE, 9, "(1)r1c9", (DynamicForcingChain, "9.2"));
}

#[test]
fn deeper_nesting_proves_what_shallower_cannot() {
    let refute = |position: &Position, level| {
        let mut trail = Trail::new(&Options::new(&position.candidates), false);
        Prover::new(&mut trail, level).refute(candidate("(1)r1c9")).map(|(proof, _)| check(&proof, position))
    };
    let naked_quad = "r1c1: 1234, r1c2: 1234, r1c4: 1234, r1c7: 1234";
    let position = sketch(naked_quad);
    for level in [
        InferenceLevel::Singles,
        InferenceLevel::Locks,
        InferenceLevel::Chains,
        InferenceLevel::Cases,
        InferenceLevel::Nested(1),
    ] {
        assert_eq!(refute(&position, level), None, "{level:?}");
    }
    assert_eq!(refute(&position, InferenceLevel::Nested(2)), Some(Ok(Fact::falsehood(candidate("(1)r1c9")))));
    assert_eq!(refute(&sketch(&format!("{naked_quad}9")), InferenceLevel::Nested(2)), None);
}
