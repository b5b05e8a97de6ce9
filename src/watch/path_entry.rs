//! A step in brief.

use serde::{Deserialize, Serialize};

use crate::grid::Candidate;
use crate::logic::{Rating, Step, Technique};
use crate::text::{Message, all_of, msg};

/// A line in a list of logic's steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PathEntry {
    pub technique: Technique,
    pub rating: Rating,
    /// What it changes, such as "r1c3 is 5" or "5 candidates go".
    pub summary: Message,
}

impl PathEntry {
    pub fn of(step: &Step) -> Self {
        Self { technique: step.technique, rating: step.rating, summary: summary(step) }
    }
}

fn summary(step: &Step) -> Message {
    match (&step.placements[..], &step.eliminations[..]) {
        (&[Candidate { cell, digit }], _) => msg!("solver-path-placement", cell, digit),
        ([], gone @ &[Candidate { digit, .. }, ..])
            if gone.len() <= 3 && gone.iter().all(|other| other.digit == digit) =>
        {
            msg!("solver-path-elimination", cells = all_of(gone.iter().map(|it| it.cell)), digit)
        }
        ([], eliminations) => msg!("solver-path-eliminations", count = eliminations.len()),
        (placements, _) => msg!("solver-path-placements", count = placements.len()),
    }
}
