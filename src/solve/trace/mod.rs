//! Two plain searches that run one visible step at a time, for watching.

mod backtracking;
mod elimination;

pub use backtracking::Backtracking;
pub use elimination::Elimination;

use crate::grid::{Candidate, Cell, CellSet, DigitSet, Grid, House};

/// What a search did in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Placed the only digit that was left for a cell.
    Placed(Candidate),
    /// Placed a digit where others remained to be tried.
    Guessed(Candidate),
    /// Struck a placed digit from the candidates of these cells, in one of its houses.
    Struck { source: Candidate, house: House, cells: CellSet },
    /// Took a digit back, and all that followed from it, because nothing was left for `dead_end`.
    TookBack { taken: Candidate, dead_end: Cell },
    /// Found the grid full.
    Solved,
    /// Found nothing left for this cell, and nothing to take back.
    Exhausted(Cell),
}

/// A search of a grid in which nothing clashes. A clone goes on just as the original would.
pub trait Trace: Clone {
    /// Takes one step. After `Solved` or `Exhausted` it only repeats that.
    fn step(&mut self) -> Event;

    /// The givens and the digits placed so far.
    fn digits(&self) -> Grid;

    /// The placed cells where another digit is still to be tried.
    fn guesses(&self) -> CellSet;

    /// Each cell's candidates, in a search that keeps them.
    fn candidates(&self) -> Option<[DigitSet; 81]>;
}
