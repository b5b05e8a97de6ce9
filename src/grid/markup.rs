use serde::{Deserialize, Serialize};

use super::Digit;

/// Something that a player has drawn on candidates. `Mark` names a candidate, on a board of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Markup<Mark> {
    /// The nine colors go by the digits that apply them.
    Color(Mark, Digit),
    Link(Mark, Mark, Strength),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Strength {
    /// One end at least is true.
    Strong,
    /// One end at most is true.
    Weak,
}

impl Strength {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Strong => "strong",
            Self::Weak => "weak",
        }
    }
}

impl<Mark: Copy + Ord> Markup<Mark> {
    /// A link has no direction, so its ends are kept in order. No candidate is linked to itself.
    pub fn link(one: Mark, other: Mark, strength: Strength) -> Option<Self> {
        (one != other).then(|| Self::Link(one.min(other), one.max(other), strength))
    }

    /// What it is drawn on: a link's two ends, or a colored candidate twice.
    pub fn ends(self) -> [Mark; 2] {
        match self {
            Self::Color(mark, _) => [mark, mark],
            Self::Link(one, other, _) => [one, other],
        }
    }

    pub fn is_link(self) -> bool {
        matches!(self, Self::Link(..))
    }

    /// The same, with its candidates named in another way.
    pub fn convert<Other: Copy + Ord>(self, rename: fn(Mark) -> Option<Other>) -> Option<Markup<Other>> {
        match self {
            Self::Color(mark, color) => Some(Markup::Color(rename(mark)?, color)),
            Self::Link(one, other, strength) => Markup::link(rename(one)?, rename(other)?, strength),
        }
    }
}
