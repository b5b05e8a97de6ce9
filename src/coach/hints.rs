//! The next thing to tell a player, from their real position.

use serde::{Deserialize, Serialize};

use super::example::Example;
use super::mistakes::{Mistake, find_mistake};
use super::next_step::most_useful_step;
use super::soundness::listed_cells;
use crate::explain::Passage;
use crate::game::{Drawing, Role};
use crate::grid::{Candidate, CellSet, DigitSet, Grid, MarkedGrid};
use crate::logic::{Position, Step, Technique, Uniqueness};
use crate::solve::{Verdict, solve};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// The board cannot be finished as it stands.
    Mistake(Mistake),
    Step(Box<Example>),
    /// The puzzle has several solutions and logic has run out: this placement leads to one of them.
    Choice {
        placement: Candidate,
        passage: Passage,
    },
    Solved,
    /// Why there is no hint to give.
    Stuck(Message),
}

/// The next thing to tell the player. `known` lists the eliminations of hints that they have applied.
pub fn hint(board: &MarkedGrid, known: &[Candidate]) -> Hint {
    let solution = match solve(&board.givens) {
        Verdict::Unique(solution) => Some(solution),
        Verdict::Multiple(..) => None,
        Verdict::Invalid | Verdict::Unsolvable => return Hint::Stuck(msg!("coach-no-solution")),
    };
    if let Some(mistake) = find_mistake(board, solution.as_ref()) {
        return Hint::Mistake(mistake);
    }
    if board.grid().is_full() {
        return Hint::Solved;
    }
    let mut position = position_on(board, known, solution.as_ref());
    while let Some(step) = most_useful_step(&position) {
        if !is_taken(&step, board, &position) {
            return Hint::Step(Box::new(Example::new(&step, &position)));
        }
        position.apply(&step);
    }
    beyond_logic(position).unwrap_or_else(|| Hint::Stuck(msg!("coach-no-step")))
}

/// The board's digits, less the candidates that the player has removed and that no solution needs.
fn position_on(board: &MarkedGrid, known: &[Candidate], solution: Option<&Grid>) -> Position {
    let listed = listed_cells(board, solution);
    let uniqueness = if solution.is_some() { Uniqueness::Proven } else { Uniqueness::Unknown };
    let mut position = Position { givens: board.givens.filled(), ..Position::new(&board.grid(), uniqueness) };
    for candidate @ Candidate { cell, digit } in position.candidates.among(CellSet::ALL, DigitSet::ALL) {
        let is_unlisted = listed.contains(cell) && !board.marks(cell).contains(digit);
        if (is_unlisted || known.contains(&candidate)) && is_false(candidate, &position.grid, solution) {
            position.candidates.remove(candidate);
        }
    }
    position
}

/// Whether no solution of the grid has the candidate.
fn is_false(Candidate { cell, digit }: Candidate, grid: &Grid, solution: Option<&Grid>) -> bool {
    if let Some(solution) = solution {
        return solution[cell] != Some(digit);
    }
    let mut trial = *grid;
    trial[cell] = Some(digit);
    solve(&trial) == Verdict::Unsolvable
}

/// Whether the player has evidently made this step: each cell that it touches lists just what it would leave.
fn is_taken(step: &Step, board: &MarkedGrid, position: &Position) -> bool {
    let mut after = position.clone();
    after.apply(step);
    step.placements.is_empty()
        && step.eliminations.iter().all(|&Candidate { cell, .. }| {
            let left = after.candidates.at(cell);
            left.len() > 1 && board.marks(cell) & position.candidates.at(cell) == left
        })
}

/// Logic runs out only where the givens have several solutions.
fn beyond_logic(position: Position) -> Option<Hint> {
    if let Verdict::Multiple(one, other) = solve(&position.grid) {
        return free_choice(&one, &other);
    }
    // The player's digits have narrowed it to one solution, as if they had been given.
    let narrowed = Position { givens: position.grid.filled(), uniqueness: Uniqueness::Proven, ..position };
    let step = Technique::NestedForcingChain.first(&narrowed)?;
    Some(Hint::Step(Box::new(Example::new(&step, &narrowed))))
}

fn free_choice(one: &Grid, other: &Grid) -> Option<Hint> {
    let cell = one.differences(other).first()?;
    let placement = Candidate::new(cell, one[cell]?);
    let text = msg!("coach-free-choice", cell, digit = placement.digit, other = other[cell]?);
    let drawing = Drawing {
        candidates: vec![(placement.into(), Role::Special)],
        ..Drawing::outlining(CellSet::of(cell))
    };
    Some(Hint::Choice { placement, passage: Passage::new(text, drawing) })
}
