//! Winding a search back and forth.

use super::events;
use super::frame::{Counts, Ending, Frame};
use super::run::Run;
use crate::grid::Grid;
use crate::solve::trace::{Backtracking, Elimination, Event, Trace};
use crate::text::{Message, msg};

/// On reaching this many checkpoints, every other one is dropped and their spacing doubles.
const CHECKPOINTS: usize = 256;
const FIRST_SPACING: u64 = 256;

/// A search as it stands after some steps.
#[derive(Clone)]
struct SearchPoint<T> {
    trace: T,
    step: u64,
    counts: Counts,
    event: Option<Event>,
}

impl<T: Trace> SearchPoint<T> {
    fn ending(&self) -> Option<Ending> {
        match self.event? {
            Event::Solved => Some(Ending::Solved),
            Event::Exhausted(_) => Some(Ending::NoSolution),
            _ => None,
        }
    }

    fn advance(&mut self) {
        let event = self.trace.step();
        self.counts.placements +=
            u64::from(matches!(event, Event::Placed(_) | Event::Guessed(_) | Event::TriedLast(_)));
        self.counts.guesses += u64::from(matches!(event, Event::Guessed(_)));
        self.counts.backtracks += u64::from(matches!(event, Event::TookBack { .. } | Event::DroppedGuess(_)));
        self.step += 1;
        self.event = Some(event);
    }

    fn frame(&self, introduction: &Message) -> Frame {
        let mut frame = Frame {
            step: self.step,
            candidates: self.trace.candidates().map(Vec::from).unwrap_or_default(),
            guesses: self.trace.guesses(),
            counts: self.counts,
            ending: self.ending(),
            ..Frame::plain(self.trace.digits(), introduction.clone())
        };
        if let Some(event) = self.event {
            frame.caption = events::caption(event);
            frame.drawing = events::drawing(event);
            // A candidate has to be on the board to be shown struck.
            for struck in events::struck(event) {
                if let Some(shown) = frame.candidates.get_mut(struck.cell.index()) {
                    shown.insert(struck.digit);
                }
            }
        }
        frame
    }
}

/// A search that goes back by running forward again from a checkpoint.
pub struct SearchRun<T> {
    introduction: Message,
    /// What a step takes from the budget.
    step_cost: u32,
    now: SearchPoint<T>,
    /// The moments at steps 0, `spacing`, twice `spacing`, and so on.
    checkpoints: Vec<SearchPoint<T>>,
    spacing: u64,
}

impl SearchRun<Backtracking> {
    pub fn backtracking(givens: &Grid) -> Self {
        Self::new(Backtracking::new(givens), msg!("solver-backtracking"), 1)
    }
}

impl SearchRun<Elimination> {
    pub fn elimination(givens: &Grid) -> Self {
        Self::new(Elimination::new(givens), msg!("solver-elimination"), 10)
    }
}

impl<T: Trace> SearchRun<T> {
    fn new(trace: T, introduction: Message, step_cost: u32) -> Self {
        let now = SearchPoint { trace, step: 0, counts: Counts::default(), event: None };
        Self { introduction, step_cost, checkpoints: vec![now.clone()], now, spacing: FIRST_SPACING }
    }

    fn keep_checkpoint(&mut self) {
        if self.checkpoints.len() == CHECKPOINTS {
            self.spacing *= 2;
            self.checkpoints.retain(|moment| moment.step % self.spacing == 0);
        }
        self.checkpoints.push(self.now.clone());
    }
}

impl<T: Trace> Run for SearchRun<T> {
    fn seek(&mut self, step: u64, budget: u32) -> Frame {
        let nearest =
            &self.checkpoints[(step / self.spacing).min(self.checkpoints.len() as u64 - 1) as usize];
        if !(nearest.step..=step).contains(&self.now.step) {
            self.now = nearest.clone();
        }
        let stop = step.min(self.now.step + u64::from(budget.div_ceil(self.step_cost)));
        while self.now.step < stop && self.now.ending().is_none() {
            self.now.advance();
            if self.now.step == self.checkpoints.len() as u64 * self.spacing {
                self.keep_checkpoint();
            }
        }
        self.now.frame(&self.introduction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::watch::tests::SLOW;

    #[test]
    fn checkpoints_stay_few_and_evenly_spaced() {
        let mut run = SearchRun::backtracking(&SLOW.parse().unwrap());
        let late = run.seek(3_000_000, u32::MAX);
        assert!(run.checkpoints.len() <= CHECKPOINTS);
        assert!(run.checkpoints.iter().zip(0..).all(|(moment, index)| moment.step == index * run.spacing));
        assert_eq!(run.seek(2_999_999, 20_000).step, 2_999_999);
        assert_eq!(run.seek(3_000_000, 1), late);
    }
}
