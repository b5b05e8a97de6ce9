//! Winding a search back and forth, and putting its events into words.

use super::{Counts, Ending, Frame, Reel};
use crate::explain::explanation::{Drawing, Role};
use crate::grid::{Candidate, CellSet, HouseSet};
use crate::solve::trace::{Event, Trace};

/// On reaching this many checkpoints, every other one is dropped and their spacing doubles.
const CHECKPOINTS: usize = 256;
const FIRST_SPACING: u64 = 256;

/// What sets one search apart from the other, for the viewer.
pub struct Manner {
    introduction: &'static str,
    /// What a step takes from the budget.
    cost: u32,
}

pub static BACKTRACKING: Manner = Manner {
    introduction: "Backtracking goes cell by cell and tries the lowest digit that fits. \
                   Where none fits, it goes back and tries the next.",
    cost: 1,
};

pub static ELIMINATION: Manner = Manner {
    introduction: "Every empty cell starts with all nine candidates. \
                   Each digit on the board strikes itself from its box, its row and its column.",
    cost: 10,
};

/// A search as it stands after some steps.
#[derive(Clone)]
struct Moment<T> {
    trace: T,
    step: u64,
    counts: Counts,
    event: Option<Event>,
}

impl<T: Trace> Moment<T> {
    fn ending(&self) -> Option<Ending> {
        match self.event? {
            Event::Solved => Some(Ending::Solved),
            Event::Exhausted(_) => Some(Ending::NoSolution),
            _ => None,
        }
    }

    fn advance(&mut self) {
        let event = self.trace.step();
        self.counts.placements += u64::from(matches!(event, Event::Placed(_) | Event::Guessed(_)));
        self.counts.guesses += u64::from(matches!(event, Event::Guessed(_)));
        self.counts.backtracks += u64::from(matches!(event, Event::TookBack { .. }));
        self.step += 1;
        self.event = Some(event);
    }

    fn frame(&self, manner: &Manner) -> Frame {
        let drawing = self.event.map(draw).unwrap_or_default();
        let mut candidates = self.trace.candidates().map(Vec::from).unwrap_or_default();
        for (struck, _) in &drawing.candidates {
            if let Some(shown) = candidates.get_mut(struck.cell.index()) {
                shown.insert(struck.digit);
            }
        }
        Frame {
            step: self.step,
            candidates,
            guesses: self.trace.guesses(),
            drawing,
            counts: self.counts,
            ending: self.ending(),
            ..Frame::plain(
                self.trace.digits(),
                self.event.map_or_else(|| manner.introduction.into(), caption),
            )
        }
    }
}

/// A search that goes back by running forward again from a checkpoint.
pub struct Replay<T> {
    manner: &'static Manner,
    now: Moment<T>,
    /// The moments at steps 0, `spacing`, twice `spacing`, and so on.
    checkpoints: Vec<Moment<T>>,
    spacing: u64,
}

impl<T: Trace> Replay<T> {
    pub fn new(trace: T, manner: &'static Manner) -> Self {
        let now = Moment { trace, step: 0, counts: Counts::default(), event: None };
        Self { manner, checkpoints: vec![now.clone()], now, spacing: FIRST_SPACING }
    }

    fn keep_checkpoint(&mut self) {
        if self.checkpoints.len() == CHECKPOINTS {
            self.spacing *= 2;
            self.checkpoints.retain(|moment| moment.step % self.spacing == 0);
        }
        self.checkpoints.push(self.now.clone());
    }
}

impl<T: Trace> Reel for Replay<T> {
    fn seek(&mut self, step: u64, budget: u32) -> Frame {
        let nearest =
            &self.checkpoints[(step / self.spacing).min(self.checkpoints.len() as u64 - 1) as usize];
        if !(nearest.step..=step).contains(&self.now.step) {
            self.now = nearest.clone();
        }
        let stop = step.min(self.now.step + u64::from(budget.div_ceil(self.manner.cost)));
        while self.now.step < stop && self.now.ending().is_none() {
            self.now.advance();
            if self.now.step == self.checkpoints.len() as u64 * self.spacing {
                self.keep_checkpoint();
            }
        }
        self.now.frame(self.manner)
    }
}

fn caption(event: Event) -> String {
    match event {
        Event::Placed(Candidate { cell, digit }) => format!("Only {digit} is left for {cell}."),
        Event::Guessed(Candidate { cell, digit }) => {
            format!("More than one digit fits {cell}. Guess {digit}.")
        }
        Event::Struck { source: Candidate { cell, digit }, house, .. } => {
            format!("The {digit} in {cell} strikes {digit} from the rest of {house}.")
        }
        Event::TookBack { taken: Candidate { cell, digit }, dead_end } => {
            format!("Nothing is left for {dead_end}, so take back the {digit} in {cell}.")
        }
        Event::Solved => "Solved: every cell is filled, and nothing clashes.".into(),
        Event::Exhausted(cell) => {
            format!("There is no solution: nothing is left for {cell}, and there is no guess to take back.")
        }
    }
}

fn draw(event: Event) -> Drawing {
    let outline = |cell| Drawing { cells: CellSet::of(cell), ..Drawing::default() };
    match event {
        Event::Placed(placed) | Event::Guessed(placed) => outline(placed.cell),
        Event::Struck { source, house, cells } => Drawing {
            houses: HouseSet::of(house),
            candidates: cells
                .iter()
                .map(|cell| (Candidate::new(cell, source.digit), Role::Eliminated))
                .collect(),
            ..outline(source.cell)
        },
        Event::TookBack { taken, dead_end } => {
            Drawing { candidates: vec![(taken, Role::Eliminated)], ..outline(dead_end) }
        }
        Event::Solved => Drawing::default(),
        Event::Exhausted(cell) => outline(cell),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::trace::Backtracking;
    use crate::watch::tests::SLOW;

    #[test]
    fn checkpoints_stay_few_and_evenly_spaced() {
        let mut replay = Replay::new(Backtracking::new(&SLOW.parse().unwrap()), &BACKTRACKING);
        let late = replay.seek(3_000_000, u32::MAX);
        assert!(replay.checkpoints.len() <= CHECKPOINTS);
        assert!(
            replay.checkpoints.iter().zip(0..).all(|(moment, index)| moment.step == index * replay.spacing)
        );
        assert_eq!(replay.seek(2_999_999, 20_000).step, 2_999_999);
        assert_eq!(replay.seek(3_000_000, 1), late);
    }
}
