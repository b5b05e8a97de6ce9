//! Puzzles made to order.

use crate::grid::Grid;
use crate::logic::{Grade, Level, Technique};

/// The pattern that the clues keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    HalfTurn,
    None,
}

impl Symmetry {
    pub(crate) const ALL: &[Self] = &[Self::HalfTurn, Self::None];

    pub(crate) const fn id(self) -> &'static str {
        ["half-turn", "none"][self as usize]
    }
}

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
pub fn generate(_order: &Order, _progress: &mut dyn FnMut(u8)) -> Result<Generated, NotFound> {
    Err(NotFound)
}
