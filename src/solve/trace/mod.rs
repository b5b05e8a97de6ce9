//! Two plain searches that run one visible step at a time, for watching.

mod backtracking;
mod elimination;

pub use backtracking::Backtracking;
pub use elimination::Elimination;

use crate::grid::{Candidate, Cell, CellSet, DigitSet, Grid, House};

/// What a search did in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Placed the only digit that a cell could take.
    Placed(Candidate),
    /// Placed a digit where others remained to be tried.
    Guessed(Candidate),
    /// Placed the last digit that fits a cell, after the others had failed.
    TriedLast(Candidate),
    /// Struck a placed digit from the candidates of these cells, in one of its houses.
    Struck { source: Candidate, house: House, cells: CellSet },
    /// Took back the latest digit, which had led to the dead end.
    TookBack { taken: Candidate, dead_end: DeadEnd },
    /// Found this cell without a candidate. The next step drops the latest guess.
    RanOut(Cell),
    /// Took back a guess and all that followed from it, and struck it from its cell.
    DroppedGuess(Candidate),
    /// Found the grid full.
    Solved,
    /// Met a dead end with nothing to take back.
    Exhausted(DeadEnd),
}

/// A cell for which a search has no digit left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    pub cell: Cell,
    /// Whether the cell still has room for digits, which have all been tried.
    pub was_tried: bool,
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
