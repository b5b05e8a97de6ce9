//! Puzzles made to order.

mod dice;
mod draft;
mod symmetry;

pub use dice::Dice;
pub use symmetry::Symmetry;

use crate::grid::Grid;
use crate::logic::{Grade, Level, Rating, Technique, rating};
use draft::Draft;

/// What puzzle to make. The same order gives the same puzzle on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub level: Option<Level>,
    pub technique: Option<Technique>,
    pub symmetry: Symmetry,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generated {
    pub givens: Grid,
    pub solution: Grid,
    pub grade: Grade,
}

/// The search used up its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotFound;

/// Searches for a puzzle, reporting now and then the percentage of its budget that it has spent.
pub fn generate(order: &Order, progress: &mut dyn FnMut(u8)) -> Result<Generated, NotFound> {
    let mut dice = Dice::new(order.seed);
    for attempt in 0..10_000 {
        progress((attempt / 100) as u8);
        let mut draft = Draft::full(order.symmetry, &mut dice);
        draft.thin(if order.level == Some(Level::Easy) { 36 } else { 0 }, &mut dice);
        let (givens, solution) = (draft.givens(), draft.solution);
        let Some(grade) = rating::grade(&givens) else {
            return Ok(Generated {
                givens,
                solution,
                grade: Grade { rating: Rating::from_tenths(0), hardest: None },
            });
        };
        if order.level.is_none_or(|level| level == grade.rating.level()) {
            return Ok(Generated { givens, solution, grade });
        }
    }
    Err(NotFound)
}

/// The puzzle that everyone gets at this level on this day. Months and days count from 1.
pub fn daily(level: Level, year: u16, month: u8, day: u8) -> Result<Generated, NotFound> {
    let date = u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day);
    generate(&Order { level: Some(level), seed: date * 10 + level as u64, ..Order::default() }, &mut |_| ())
}

/// An unrated puzzle with no clue to spare, and its solution.
pub fn sample(seed: u64) -> (Grid, Grid) {
    let mut dice = Dice::new(seed);
    let mut draft = Draft::full(Symmetry::None, &mut dice);
    draft.thin(0, &mut dice);
    (draft.givens(), draft.solution)
}
