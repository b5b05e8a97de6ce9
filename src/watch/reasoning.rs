//! Following the steps that a person would take.

use super::{Counts, Deduction, Ending, Frame, Reel, Watch};
use crate::explain as words;
use crate::grid::{Candidate, Cell, Digit, Grid, House};
use crate::logic::path::Path;
use crate::logic::{Level, Position, Step, Uniqueness};
use crate::solve::{Verdict, solve};

const INTRODUCTION: &str = "Logic never guesses. At each point it takes the simplest step that it can prove.";

/// The path so far. Each step removes one of the 729 candidates or more, which bounds it.
pub struct Reasoning {
    start: Position,
    path: Path,
    steps: Vec<Step>,
    deductions: Vec<Deduction>,
    /// How it ends if the steps run out before the grid is full.
    shortfall: Ending,
    is_over: bool,
}

impl Reasoning {
    pub fn new(givens: &Grid) -> Self {
        let (uniqueness, shortfall) = match solve(givens) {
            Verdict::Unique(_) => (Uniqueness::Proven, Ending::Stuck),
            Verdict::Multiple(..) => (Uniqueness::Unknown, Ending::Stuck),
            Verdict::Invalid | Verdict::Unsolvable => (Uniqueness::Unknown, Ending::NoSolution),
        };
        let start = Position::new(givens, uniqueness);
        let path = Path::new(start.clone());
        Self { start, path, steps: Vec::new(), deductions: Vec::new(), shortfall, is_over: false }
    }

    fn last_known_step(&self) -> u64 {
        self.steps.len() as u64 + u64::from(self.is_over)
    }

    /// Finds one more step, and returns what that takes from the budget.
    fn advance(&mut self) -> u32 {
        let is_sound = contradiction(self.path.position()).is_none();
        let Some(step) = is_sound.then(|| self.path.next()).flatten() else {
            self.is_over = true;
            return 0;
        };
        let (technique, rating) = (step.technique, step.rating);
        let title = technique.name().into();
        self.deductions.push(Deduction { technique, title, rating, summary: summary(&step) });
        self.steps.push(step);
        match rating.level() {
            Level::Easy | Level::Medium | Level::Hard => Watch::BUDGET / 200,
            Level::Expert => Watch::BUDGET / 20,
            Level::Master | Level::Extreme => Watch::BUDGET,
        }
    }

    /// A deduction is drawn on the position that it starts from.
    fn frame(&self, step: usize) -> Frame {
        let mut position = self.start.clone();
        self.steps.iter().take(step.saturating_sub(1)).for_each(|earlier| position.apply(earlier));
        let scene = match step.checked_sub(1).map(|index| self.steps.get(index)) {
            None => Frame::plain(position.grid, INTRODUCTION),
            Some(Some(deduction)) => {
                let reasoning = words::explain(deduction, &position).reasoning;
                Frame { drawing: reasoning.drawing, ..Frame::plain(position.grid, reasoning.text) }
            }
            Some(None) => self.last_frame(&position),
        };
        let placements = self.steps.iter().take(step).map(|taken| taken.placements.len() as u64).sum();
        Frame {
            step: step as u64,
            candidates: Cell::all().map(|cell| position.candidates.at(cell)).collect(),
            counts: Counts { placements, ..Counts::default() },
            deductions: self.deductions.clone(),
            ..scene
        }
    }

    fn last_frame(&self, position: &Position) -> Frame {
        let ending = match self.shortfall {
            Ending::Stuck if position.grid.is_full() => Ending::Solved,
            shortfall => shortfall,
        };
        let caption = match (ending, contradiction(position), position.uniqueness) {
            (Ending::Solved, ..) => "Solved, without a guess.".into(),
            (_, Some(fault), _) => format!("There is no solution: {fault}."),
            (Ending::NoSolution, ..) => {
                "Logic stops here, and a search shows that there is no solution.".into()
            }
            (_, _, Uniqueness::Unknown) => "Logic stops here: the grid has more than one solution.".into(),
            (_, _, Uniqueness::Proven) => "Logic finds no further step.".into(),
        };
        Frame { ending: Some(ending), ..Frame::plain(position.grid, caption) }
    }
}

impl Reel for Reasoning {
    fn seek(&mut self, step: u64, mut budget: u32) -> Frame {
        while self.last_known_step() < step && !self.is_over && budget > 0 {
            budget = budget.saturating_sub(self.advance());
        }
        self.frame(step.min(self.last_known_step()) as usize)
    }
}

/// A cell without candidates or a digit without a place, in words.
fn contradiction(Position { grid, candidates, .. }: &Position) -> Option<String> {
    if let Some(cell) = (!grid.filled()).iter().find(|&cell| candidates.at(cell).is_empty()) {
        return Some(format!("nothing is left for {cell}"));
    }
    Digit::all().find_map(|digit| {
        let places = candidates.cells_with(digit) | grid.cells_with(digit);
        let house = House::all().find(|house| !house.cells().intersects(places))?;
        Some(format!("{house} has no place left for {digit}"))
    })
}

fn summary(step: &Step) -> String {
    match (&step.placements[..], &step.eliminations[..]) {
        ([Candidate { cell, digit }], _) => format!("{cell} is {digit}"),
        ([], [Candidate { cell, digit }]) => format!("{cell} is not {digit}"),
        ([], eliminations) => format!("{} candidates go", eliminations.len()),
        (placements, _) => format!("{} cells are filled", placements.len()),
    }
}
