use serde::Serialize;

use super::{Imported, Status, solve};
use crate::grid::MarkedGrid;
use crate::grid::{Candidate, Cell, Grid};
use crate::logic::path::Path;
use crate::logic::{self, Position, Technique, Uniqueness};
use crate::text::english;

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The technique that finds it.
    pub technique: Technique,
    /// Why it is true, in English.
    pub text: String,
    /// The digits that it places.
    pub placements: Vec<Candidate>,
    /// The candidates that it rules out.
    pub eliminations: Vec<Candidate>,
}

impl Step {
    fn worded(step: logic::Step, position: &Position) -> Self {
        let text = english().format(&crate::explain::text(&step, position));
        Self { technique: step.technique, text, placements: step.placements, eliminations: step.eliminations }
    }
}

/// The path through a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// Whether the steps fill the grid.
    pub complete: bool,
    /// The steps in order, each the simplest at its point.
    pub steps: Vec<Step>,
}

/// Solves a puzzle by logic alone, step by step.
///
/// A grid with several solutions gets steps that hold in all of them, and one with none gets no steps.
///
/// ```
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
/// let explanation = ninefold::explain(&puzzle);
/// assert!(explanation.complete);
/// for step in explanation.steps {
///     println!("{}: {}", step.technique, step.text);
/// }
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn explain(puzzle: &Grid) -> Explanation {
    let mut steps = Vec::new();
    let Some(mut position) = start(puzzle) else {
        return Explanation { complete: false, steps };
    };
    for step in Path::new(position.clone()) {
        let before = position.clone();
        position.apply(&step);
        steps.push(Step::worded(step, &before));
    }
    Explanation { complete: position.grid.is_full(), steps }
}

/// Every step of these techniques in a position, or of all techniques if none is named.
///
/// Entries count as placed, and a cell's marks, where it has any, as its only candidates. `None` if the
/// givens and entries have no solution.
///
/// ```
/// use ninefold::{Grid, Technique};
///
/// let puzzle: Grid = format!("{:.<81}", "12345678").parse()?;
/// let steps = ninefold::steps(&puzzle.into(), &[Technique::FullHouse]).unwrap();
/// assert_eq!(steps[0].placements[0].digit.get(), 9);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn steps(puzzle: &Imported, techniques: &[Technique]) -> Option<Vec<Step>> {
    let position = position_on(&puzzle.board())?;
    let techniques = if techniques.is_empty() { Technique::ALL } else { techniques };
    let found = techniques.iter().flat_map(|technique| technique.all(&position));
    Some(found.map(|step| Step::worded(step, &position)).collect())
}

/// `None` for a grid with no solution, from which anything would follow.
fn start(grid: &Grid) -> Option<Position> {
    match solve(grid).status {
        Status::Solved | Status::Unique => Some(Position::new(grid, Uniqueness::Proven)),
        Status::Multiple => Some(Position::new(grid, Uniqueness::Unknown)),
        Status::Unsolvable | Status::Invalid => None,
    }
}

fn position_on(board: &MarkedGrid) -> Option<Position> {
    let mut position = start(&board.grid())?;
    // Entries that were needed to make the solution unique have to count as givens.
    if solve(&board.givens).solution.is_some() {
        position.givens = board.givens.filled();
    }
    for cell in Cell::all() {
        let marks = board.marks(cell);
        if !marks.is_empty() {
            for digit in !marks {
                position.candidates.remove(Candidate::new(cell, digit));
            }
        }
    }
    Some(position)
}
