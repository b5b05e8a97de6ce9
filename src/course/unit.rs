use std::fmt;

use crate::grid::serialize_as;
use crate::logic::Technique;

/// Something that has a lesson and drills. Every technique is one, whether or not a chapter has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    PencilMarks,
    Technique(Technique),
}

serialize_as!(Unit, String, |unit| unit.id(), |id| Unit::from_id(&id));

impl Unit {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::PencilMarks].into_iter().chain(Technique::ALL.iter().copied().map(Self::Technique))
    }

    pub const fn id(self) -> &'static str {
        match self {
            Self::PencilMarks => "pencil-marks",
            Self::Technique(technique) => technique.id(),
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|unit| unit.id() == id)
    }

    /// The technique that its whole puzzle needs. Pencil marks first pay off in a naked single.
    pub const fn puzzle_technique(self) -> Technique {
        match self {
            Self::PencilMarks => Technique::NakedSingle,
            Self::Technique(technique) => technique,
        }
    }
}

impl From<Technique> for Unit {
    fn from(technique: Technique) -> Self {
        Self::Technique(technique)
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
