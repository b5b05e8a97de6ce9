//! Forcing chains on whole puzzles.

use super::checker::check;
use super::{FIENDISH, assert_proven, proof_of, steps_of};
use crate::generate::sample;
use crate::grid::{Candidate, Cell, Grid};
use crate::logic::forcing::nested::{InferenceLevel, Prover};
use crate::logic::forcing::trail::Trail;
use crate::logic::forcing::*;
use crate::logic::path::Path;
use crate::logic::{Finder, Position, Step, Technique, Uniqueness};
use crate::solve::{Verdict, solve};

/// The position where the techniques below `technique` give out.
fn stalled_before(technique: Technique, givens: &Grid) -> Position {
    let mut position = Position::new(givens, Uniqueness::Proven);
    let simpler = || Technique::ALL.iter().take_while(|&&simpler| simpler < technique);
    while let Some(step) = simpler().find_map(|simpler| simpler.first(&position)) {
        position.apply(&step);
    }
    position
}

fn holds_in(step: &Step, solution: &Grid) -> bool {
    let is_true = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
    step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true)
}

#[test]
fn every_step_on_generated_puzzles_is_proven_and_the_simplest_comes_first() {
    let finders: [Finder; 6] =
        [single_chains, nishio, cell_chains, region_chains, dynamic_chains, nested_chains];
    let mut counts = [0; 6];
    for (givens, solution) in (0..40).map(sample) {
        let position = stalled_before(Technique::Swordfish, &givens);
        for (finder, count) in finders.into_iter().zip(&mut counts) {
            let steps = steps_of(finder, &position);
            assert!(steps.is_sorted_by_key(|step| step.rating));
            for step in &steps {
                assert!(holds_in(step, &solution));
                assert_proven(step, &position);
            }
            *count += steps.len();
        }
    }
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}

#[test]
fn a_fiendish_puzzle_is_proven_to_its_last_cell() {
    let givens: Grid = FIENDISH.parse().unwrap();
    let mut position = Position::new(&givens, Uniqueness::Proven);
    for step in Path::new(position.clone()) {
        if proof_of(&step).is_some() {
            assert_proven(&step, &position);
        }
        position.apply(&step);
    }
    assert_eq!(solve(&givens), Verdict::Unique(position.grid));
}

#[test]
fn each_kind_of_lemma_proves_more_than_the_last() {
    let position = stalled_before(Technique::DynamicForcingChain, &FIENDISH.parse().unwrap());
    let options = Options::new(&position.candidates);
    let counts =
        [InferenceLevel::Locks, InferenceLevel::Chains, InferenceLevel::Cases, InferenceLevel::Nested(1)]
            .map(|level| {
                let mut trail = Trail::new(&options, false);
                let mut prover = Prover::new(&mut trail, level);
                let proofs = options.candidates().filter_map(|it| Some((it, prover.refute(it)?.0)));
                proofs
                    .inspect(|(it, proof)| assert_eq!(check(proof, &position), Ok(Fact::falsehood(*it))))
                    .count()
            });
    assert!(counts.is_sorted_by(|fewer, more| fewer < more), "{counts:?}");
}

#[test]
fn nested_chains_need_a_puzzle_with_one_solution_and_no_single_waiting() {
    let position = stalled_before(Technique::DynamicForcingChain, &FIENDISH.parse().unwrap());
    assert_eq!(steps_of(nested_chains, &position)[0].technique, Technique::NestedForcingChain);
    assert_eq!(steps_of(nested_chains, &Position { uniqueness: Uniqueness::Unknown, ..position }), []);

    let mut nearly_full = sample(0).1;
    nearly_full[Cell::at(0, 0)] = None;
    assert_eq!(steps_of(nested_chains, &Position::new(&nearly_full, Uniqueness::Proven)), []);
}

#[test]
fn on_a_grid_with_several_solutions_the_path_keeps_them_all_and_stops() {
    let loosened = (0..10).map(|seed| sample(seed).0).flat_map(|givens| {
        let clues = givens.filled();
        [clues.iter().skip(1).collect(), clues.iter().take(15).collect()].map(|kept| givens.keeping(kept))
    });
    for grid in loosened.chain([Grid::EMPTY]) {
        let Verdict::Multiple(one, other) = solve(&grid) else { panic!("{grid} has one solution") };
        for step in Path::new(Position::new(&grid, Uniqueness::Unknown)) {
            assert!(holds_in(&step, &one) && holds_in(&step, &other), "{step:?} in {grid}");
        }
    }
}

#[test]
fn on_a_position_with_no_solution_the_path_ends_unsolved() {
    for (givens, solution) in (0..30).map(sample) {
        let mut position = Position::new(&givens, Uniqueness::Proven);
        let cell = position.candidates.open_cells().first().unwrap();
        position.candidates.remove(Candidate::new(cell, solution[cell].unwrap()));
        let mut path = Path::new(position);
        path.by_ref().for_each(drop);
        assert!(!path.position().grid.is_full());
    }
}
