//! A step as the player meets it: words, each with a drawing.

use serde::{Deserialize, Serialize};

use crate::game::Drawing;
use crate::grid::Candidate;
use crate::logic::{Rating, Technique};
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExplainedStep {
    pub technique: Technique,
    pub rating: Rating,
    /// Where to look, with nothing of the answer.
    pub pointer: Passage,
    /// Why the step is true, and what follows.
    pub reasoning: Passage,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
}

/// A few sentences, and what the board shows while they are read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passage {
    pub text: Message,
    pub drawing: Drawing,
    /// The same argument in smaller pieces: a chain's links or a proof's branches, which may have parts too.
    pub parts: Vec<Passage>,
}

impl Passage {
    /// A passage with no parts.
    pub fn new(text: Message, drawing: Drawing) -> Self {
        Self { text, drawing, parts: Vec::new() }
    }
}
