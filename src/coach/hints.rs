//! The next thing to tell a player, from their real position.

use std::ops::ControlFlow::{Break, Continue};

use super::checking::wrong_entries;
use super::soundness::{listed_cells, missing_marks};
use super::{Hint, Mistake, example};
use crate::explain::explanation::{Drawing, Passage, Role};
use crate::explain::phrases::all_of;
use crate::grid::MarkedGrid;
use crate::grid::{Candidate, CellSet, DigitSet, Grid};
use crate::logic::{Family, Position, Step, Technique, Uniqueness};
use crate::solve::{Verdict, solve};

/// How many equally simple steps of one technique are compared for what they lead to.
const CONTENDERS: usize = 16;

/// The next thing to tell the player. `known` lists the eliminations of hints that they have applied.
pub fn hint(board: &MarkedGrid, known: &[Candidate]) -> Hint {
    let solution = match solve(&board.givens) {
        Verdict::Unique(solution) => Some(solution),
        Verdict::Multiple(..) => None,
        Verdict::Invalid | Verdict::Unsolvable => {
            return Hint::Stuck(
                "This puzzle has no solution, so there is no right move. Check its givens.".to_owned(),
            );
        }
    };
    if let Some(mistake) = wrong_digits(board).or_else(|| lost_candidates(board, solution.as_ref()?)) {
        return Hint::Mistake(mistake);
    }
    if board.grid().is_full() {
        return Hint::Solved;
    }
    let mut position = position_on(board, known, solution.as_ref());
    while let Some(step) = most_useful_step(&position) {
        if !is_taken(&step, board, &position) {
            return Hint::Step(Box::new(example(&step, &position)));
        }
        position.apply(&step);
    }
    beyond_logic(position)
}

fn wrong_digits(board: &MarkedGrid) -> Option<Mistake> {
    let cells = wrong_entries(board);
    let wrong: Vec<_> =
        board.grid().keeping(cells).entries().map(|(cell, digit)| Candidate::new(cell, digit)).collect();
    let named = all_of(wrong.iter().map(|entry| format!("{} in {}", entry.digit, entry.cell)));
    let text = match wrong.len() {
        0 => return None,
        1 => format!("The {named} is wrong: the puzzle cannot be finished with it."),
        _ => format!("The {named} are wrong: the puzzle cannot be finished with them."),
    };
    Some(Mistake { wrong, missing: Vec::new(), passage: outlining(cells, text) })
}

fn lost_candidates(board: &MarkedGrid, solution: &Grid) -> Option<Mistake> {
    let missing = missing_marks(board, solution);
    let cells: CellSet = missing.iter().map(|candidate| candidate.cell).collect();
    let text = match cells.len() {
        0 => return None,
        1 => format!("A candidate is missing from {}: none of its marks is the answer.", all_of(cells)),
        _ => format!("Candidates are missing from {}: none of their marks is the answer.", all_of(cells)),
    };
    Some(Mistake { wrong: Vec::new(), missing, passage: outlining(cells, text) })
}

fn outlining(cells: CellSet, text: String) -> Passage {
    Passage { text, drawing: Drawing { cells, ..Drawing::default() }, parts: Vec::new() }
}

/// The board's digits, less the candidates that the player has removed and that no solution needs.
fn position_on(board: &MarkedGrid, known: &[Candidate], solution: Option<&Grid>) -> Position {
    let listed = listed_cells(board, solution);
    let uniqueness = if solution.is_some() { Uniqueness::Proven } else { Uniqueness::Unknown };
    let mut position = Position { givens: board.givens.filled(), ..Position::new(&board.grid(), uniqueness) };
    for candidate @ Candidate { cell, digit } in position.candidates.among(CellSet::ALL, DigitSet::ALL) {
        let is_removed =
            known.contains(&candidate) || listed.contains(cell) && !board.marks(cell).contains(digit);
        let is_false = || match solution {
            Some(solution) => solution[cell] != Some(digit),
            None => {
                let mut trial = position.grid;
                trial[cell] = Some(digit);
                solve(&trial) == Verdict::Unsolvable
            }
        };
        if is_removed && is_false() {
            position.candidates.remove(candidate);
        }
    }
    position
}

/// Of the simplest steps, the one that opens the simplest next move.
fn most_useful_step(position: &Position) -> Option<Step> {
    // A naked single is quicker to explain than the direct patterns that the scale rates below it.
    let mut plain = Technique::ALL.iter().filter(|technique| technique.family() == Family::Singles);
    if let Some(single) = plain.find_map(|technique| technique.first(position)) {
        return Some(single);
    }
    let mut best: Option<(_, Step)> = None;
    for &technique in Technique::ALL {
        // Forcing chains are too costly to search for a choice between them.
        let is_settled =
            |step: &Step| step.rating < technique.rating() || step.technique.family() == Family::Forcing;
        if best.as_ref().is_some_and(|(_, step)| is_settled(step)) {
            break;
        }
        let mut contenders = 0;
        _ = technique.find(position, &mut |step| {
            contenders += 1;
            if contenders > CONTENDERS || best.as_ref().is_some_and(|(_, best)| best.rating < step.rating) {
                return Break(());
            }
            let rank = (step.rating, delay(&step, position));
            if best.as_ref().is_none_or(|(best, _)| rank < *best) {
                best = Some((rank, step));
            }
            Continue(())
        });
    }
    best.map(|(_, step)| step)
}

/// How far a step leaves the player from a digit: 0 if it places one, and more the harder the move that it
/// opens.
fn delay(step: &Step, position: &Position) -> usize {
    if !step.placements.is_empty() {
        return 0;
    }
    let mut after = position.clone();
    after.apply(step);
    let mut simpler = Technique::ALL.iter().take_while(|&&next| next < step.technique.min(Technique::XWing));
    simpler.position(|next| next.first(&after).is_some()).map_or(usize::MAX, |place| place + 1)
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
fn beyond_logic(position: Position) -> Hint {
    let step = match solve(&position.grid) {
        Verdict::Multiple(one, other) => return free_choice(&one, &other),
        // The player's digits have narrowed it to one solution, as if they had been given.
        _ => {
            let narrowed =
                Position { givens: position.grid.filled(), uniqueness: Uniqueness::Proven, ..position };
            Technique::NestedForcingChain.first(&narrowed).map(|step| example(&step, &narrowed))
        }
    };
    step.map_or_else(no_step, |example| Hint::Step(Box::new(example)))
}

fn free_choice(one: &Grid, other: &Grid) -> Hint {
    let Some((cell, digit)) = one.keeping(one.differences(other)).entries().next() else { return no_step() };
    let placement = Candidate::new(cell, digit);
    let text = format!(
        "This puzzle has several solutions, and logic cannot choose between them: {cell} is {digit} in one \
         and {} in another. Either is a free choice. Take {digit} to go on.",
        all_of(other[cell]),
    );
    let mut passage = outlining(CellSet::of(cell), text);
    passage.drawing.candidates.push((placement, Role::Special));
    Hint::Choice { placement, passage }
}

fn no_step() -> Hint {
    Hint::Stuck("No technique finds a step in this position.".to_owned())
}
