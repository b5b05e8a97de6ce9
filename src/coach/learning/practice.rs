//! Lessons, drills and answers, in the form that crosses to the page.

use serde::{Deserialize, Serialize};

use crate::coach::Situation;
use crate::course::Unit;
use crate::explain::Passage;
use crate::game::Board;
use crate::grid::{Candidate, Cell};

/// A worked example, with two runs of frames about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// What it is, and why it works.
    pub idea: LessonSection,
    pub spotting: LessonSection,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonSection {
    pub board: Board,
    pub frames: Passage,
}

/// One drill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    pub unit: Unit,
    pub kind: AnswerKind,
    pub situation: Situation,
    pub board: Board,
    /// What to do, with whatever is given away.
    pub task: Passage,
    /// Each tells more than the one before, and the last shows an answer.
    pub hints: Vec<Passage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnswerKind {
    /// One digit.
    Place,
    /// Any number of candidates.
    Strike,
    /// Just one of the candidates that a pattern removes.
    StrikeOne,
    /// The pencil marks of this cell.
    Mark(Cell),
}

impl AnswerKind {
    pub const fn strikes(self) -> bool {
        matches!(self, Self::Strike | Self::StrikeOne)
    }

    pub const fn takes_one_claim(self) -> bool {
        matches!(self, Self::Place | Self::StrikeOne)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillAnswer {
    pub kind: AnswerKind,
    pub claims: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Correctness {
    Right,
    /// Right as far as it goes.
    Incomplete,
    /// True, but not what the technique shows.
    Unrelated,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgment {
    pub correctness: Correctness,
    /// Why. For a right answer, the reasoning of the instance that the player found.
    pub reason: Passage,
}
