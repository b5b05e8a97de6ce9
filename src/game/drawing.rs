//! What an explanation draws over a board.

use serde::{Deserialize, Serialize};

use crate::puzzle::{CoordSet, Possibility};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    /// The houses where the pattern lives.
    pub tinted: CoordSet,
    /// In a second color: the houses where it takes effect, such as a fish's cover lines.
    pub covered: CoordSet,
    /// The pattern's cells, or the placed digits that it rests on.
    pub outlined: CoordSet,
    /// Where one candidate is listed twice, the later role is drawn.
    pub candidates: Vec<(Possibility, Role)>,
    pub arrows: Vec<Arrow>,
}

impl Drawing {
    pub fn outlining(cells: impl Into<CoordSet>) -> Self {
        Self { outlined: cells.into(), ..Self::default() }
    }
}

/// The part that a candidate plays, which sets how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// In the pattern, or true at this point of a chain: a solid blue ring.
    Pattern,
    /// In the pattern's other half, or false at this point of a chain: a dashed orange ring.
    Opposite,
    /// Singled out, such as a fin, an extra digit or a supposition: a purple square.
    Special,
    /// Proven true: a filled green disc.
    Placed,
    /// Proven false: struck through in red.
    Eliminated,
}

/// A link between candidates: solid where it is strong, and dashed where it is weak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrow {
    pub from: Possibility,
    pub to: Possibility,
    pub strong: bool,
}
