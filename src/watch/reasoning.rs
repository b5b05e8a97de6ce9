//! Following the steps that a person would take.

use super::frame::{Counts, Ending, Frame};
use super::path_entry::PathEntry;
use super::run::{FRAME_BUDGET, Run};
use crate::explain::{self, Passage};
use crate::grid::{Cell, Digit, Grid, House};
use crate::logic::path::Path;
use crate::logic::{Level, Position, Step, Uniqueness};
use crate::solve::{Verdict, solve};
use crate::text::{Message, msg};

/// The path so far. Each step removes one of the 729 candidates or more, which bounds it.
pub struct ReasoningRun {
    start: Position,
    path: Path,
    steps: Vec<Step>,
    deductions: Vec<PathEntry>,
    has_solution: bool,
    is_over: bool,
}

impl ReasoningRun {
    pub fn new(givens: &Grid) -> Self {
        let (uniqueness, has_solution) = match solve(givens) {
            Verdict::Unique(_) => (Uniqueness::Proven, true),
            Verdict::Multiple(..) => (Uniqueness::Unknown, true),
            Verdict::Invalid | Verdict::Unsolvable => (Uniqueness::Unknown, false),
        };
        let start = Position::new(givens, uniqueness);
        let path = Path::new(start.clone());
        Self { start, path, steps: Vec::new(), deductions: Vec::new(), has_solution, is_over: false }
    }

    fn last_known_step(&self) -> u64 {
        self.steps.len() as u64 + u64::from(self.is_over)
    }

    /// Finds one more step, and returns what that takes from the budget.
    fn advance(&mut self) -> u32 {
        let next = if contradiction(self.path.position()).is_some() { None } else { self.path.next() };
        let Some(step) = next else {
            self.is_over = true;
            return 0;
        };
        let rating = step.rating;
        self.deductions.push(PathEntry::of(&step));
        self.steps.push(step);
        match rating.level() {
            Level::Easy | Level::Medium | Level::Hard => FRAME_BUDGET / 200,
            Level::Expert => FRAME_BUDGET / 20,
            Level::Master | Level::Extreme => FRAME_BUDGET,
        }
    }

    /// A deduction is drawn on the position that it starts from.
    fn frame(&self, step: usize) -> Frame {
        let mut position = self.start.clone();
        for earlier in self.steps.iter().take(step.saturating_sub(1)) {
            position.apply(earlier);
        }
        let told = if step == 0 {
            Frame::plain(position.grid, msg!("solver-logic"))
        } else if let Some(deduction) = self.steps.get(step - 1) {
            let Passage { text, drawing, .. } = explain::caption(deduction, &position);
            Frame { drawing, ..Frame::plain(position.grid, text) }
        } else {
            self.last_frame(&position)
        };
        let placements = self.steps.iter().take(step).map(|taken| taken.placements.len() as u64).sum();
        Frame {
            step: step as u64,
            candidates: Cell::all().map(|cell| position.candidates.at(cell)).collect(),
            counts: Counts { placements, ..Counts::default() },
            deductions: self.deductions.clone(),
            ..told
        }
    }

    fn last_frame(&self, position: &Position) -> Frame {
        let (ending, caption) = if !self.has_solution {
            (Ending::NoSolution, contradiction(position).unwrap_or(msg!("solver-logic-no-solution")))
        } else if position.grid.is_full() {
            (Ending::Solved, msg!("solver-logic-solved"))
        } else if position.uniqueness == Uniqueness::Unknown {
            (Ending::Stuck, msg!("solver-logic-several-solutions"))
        } else {
            (Ending::Stuck, msg!("solver-logic-no-step"))
        };
        Frame { ending: Some(ending), ..Frame::plain(position.grid, caption) }
    }
}

impl Run for ReasoningRun {
    fn seek(&mut self, step: u64, mut budget: u32) -> Frame {
        while self.last_known_step() < step && !self.is_over && budget > 0 {
            budget = budget.saturating_sub(self.advance());
        }
        self.frame(step.min(self.last_known_step()) as usize)
    }
}

/// A cell without candidates or a digit without a place, in words.
fn contradiction(Position { grid, candidates, .. }: &Position) -> Option<Message> {
    if let Some(cell) = (!grid.filled()).iter().find(|&cell| candidates.at(cell).is_empty()) {
        return Some(msg!("solver-logic-no-digit", cell));
    }
    Digit::all().find_map(|digit| {
        let places = candidates.cells_with(digit) | grid.cells_with(digit);
        let house = House::all().find(|house| !house.cells().intersects(places))?;
        Some(msg!("solver-logic-no-place", house, digit))
    })
}
