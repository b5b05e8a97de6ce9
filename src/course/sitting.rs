//! What a player did in the course. Mastery is worked out from this, and is not stored.

use super::unit::Unit;
use crate::game::calendar::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Went on from the lesson to the drills.
    Read,
    /// Answered a drill right, at the first try and with no hint.
    Solved,
    /// Answered a drill right, after a hint or a wrong answer.
    Helped,
    /// Gave a wrong answer to a drill, or asked for its answer.
    Missed,
    /// The placement found the unit known.
    Placed,
    /// Began the unit's whole puzzle.
    Played,
}

impl Deed {
    pub const ALL: [Self; 6] =
        [Self::Read, Self::Solved, Self::Helped, Self::Missed, Self::Placed, Self::Played];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Solved => "solved",
            Self::Helped => "helped",
            Self::Missed => "missed",
            Self::Placed => "placed",
            Self::Played => "played",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|deed| deed.id() == id)
    }
}

/// Sittings are ordered by when they began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SittingId {
    /// Milliseconds since 1970.
    pub began: u64,
    pub random: u32,
}

/// One tab's deeds in one unit, on one day. It only ever grows, and no other tab adds to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    pub id: SittingId,
    pub unit: Unit,
    pub date: Date,
    pub deeds: Vec<Deed>,
}
