//! What the coach answers with. Nothing here links the engine, so the page can hold these types.

use serde::{Deserialize, Serialize};

use crate::explain::explanation::{Explanation, Passage};
use crate::grid::{Candidate, Cell, DigitSet, Grid};
use crate::logic::{Rating, Technique};

/// A position, as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub givens: Grid,
    /// The givens and the digits placed since.
    pub grid: Grid,
    /// The candidates of all 81 cells, in reading order.
    pub candidates: Vec<DigitSet>,
}

impl Scene {
    pub fn candidates_at(&self, cell: Cell) -> DigitSet {
        self.candidates.get(cell.index()).copied().unwrap_or_default()
    }
}

/// A step, and the position that its reasoning starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub scene: Scene,
    pub explanation: Explanation,
    /// Whether the reasoning speaks of candidates, or can be followed from the digits on the board alone.
    pub needs_candidates: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// The board cannot be finished as it stands.
    Mistake(Mistake),
    Step(Box<Example>),
    /// The puzzle has several solutions and logic has run out: this placement leads to one of them.
    Choice {
        placement: Candidate,
        passage: Passage,
    },
    Solved,
    /// Why there is no hint to give.
    Stuck(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// Entries that have to go.
    pub wrong: Vec<Candidate>,
    /// True candidates that a full list of marks lacks. Empty while there are wrong entries.
    pub missing: Vec<Candidate>,
    /// Names the cells, and not their answers.
    pub passage: Passage,
}

/// A family of techniques in the catalog, with its techniques from the simplest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    pub name: String,
    pub summary: String,
    pub topics: Vec<Topic>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Topic {
    pub technique: Technique,
    pub name: String,
    pub family: String,
    pub rating: Rating,
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub topic: Topic,
    pub paragraphs: Vec<String>,
    pub example: Example,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    /// What to do, and a word of warning where a simpler move is open too.
    pub task: String,
    /// Whether the answer is a digit to place, or candidates to remove.
    pub places: bool,
    /// The position, with one right answer to serve as its hint.
    pub example: Example,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Right,
    PartlyRight,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgment {
    pub outcome: Outcome,
    pub text: String,
    /// For a right answer, the instance that the player found.
    pub explanation: Option<Explanation>,
}
