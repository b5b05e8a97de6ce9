use std::cmp::Reverse;
use std::ops::ControlFlow::Continue;

use super::Pattern;
use crate::grid::{Candidate, Candidates};
use crate::logic::{Evidence, Flow, Position, Rating, Step, StepSink, Technique};

/// One technique's search of one position: what a finder reads, and where it reports.
pub struct Search<'a> {
    pub technique: Technique,
    pub position: &'a Position,
    pub candidates: &'a Candidates,
    pub found: StepSink<'a>,
    rating: Rating,
}

impl<'a> Search<'a> {
    pub fn new(technique: Technique, position: &'a Position, found: StepSink<'a>) -> Self {
        Self { technique, position, candidates: &position.candidates, found, rating: technique.rating() }
    }

    /// Rates the steps that follow this many tenths above the technique's simplest.
    pub fn harder_by(&mut self, tenths: usize) -> &mut Self {
        self.rating = Rating::from_tenths(self.technique.rating().tenths() + tenths as u8);
        self
    }

    /// Runs a whole search, and then reports its steps: the simplest first, and of those the most productive.
    pub fn best_first(&mut self, find: impl FnOnce(&mut Search) -> Flow) -> Flow {
        let mut steps = Vec::new();
        find(&mut Search::new(self.technique, self.position, &mut |step| {
            steps.push(step);
            Continue(())
        }))?;
        steps.sort_by_key(|step| (step.rating, Reverse(step.eliminations.len())));
        steps.into_iter().try_for_each(&mut self.found)
    }

    pub fn place(&mut self, placement: Candidate, pattern: Pattern) -> Flow {
        self.report(vec![placement], Vec::new(), pattern)
    }

    /// A pattern that eliminates nothing is not a step.
    pub fn eliminate(&mut self, mut eliminations: Vec<Candidate>, pattern: Pattern) -> Flow {
        if eliminations.is_empty() {
            return Continue(());
        }
        // In reading order and without repeats, so that equal conclusions compare equal.
        eliminations.sort_unstable();
        eliminations.dedup();
        self.report(Vec::new(), eliminations, pattern)
    }

    fn report(&mut self, placements: Vec<Candidate>, eliminations: Vec<Candidate>, pattern: Pattern) -> Flow {
        let evidence = Evidence::Pattern(pattern);
        (self.found)(Step {
            technique: self.technique,
            rating: self.rating,
            placements,
            eliminations,
            evidence,
        })
    }
}
