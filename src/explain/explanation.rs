//! A step as the player meets it: words, each with a picture.

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, CellSet, HouseSet};
use crate::logic::{Rating, Technique};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub technique: Technique,
    /// The technique's name, such as "X-Wing".
    pub title: String,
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
    pub text: String,
    pub drawing: Drawing,
    /// The same argument in smaller pieces: a chain's links or a proof's branches, which may have parts too.
    pub parts: Vec<Passage>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    /// Tinted: where the pattern lives.
    pub houses: HouseSet,
    /// Tinted in a second color: where it takes effect, such as a fish's cover lines.
    pub cover_houses: HouseSet,
    /// Outlined: the pattern's cells, or the placed digits that it rests on.
    pub cells: CellSet,
    /// Where one candidate is listed twice, the later role is drawn.
    pub candidates: Vec<(Candidate, Role)>,
    pub links: Vec<Link>,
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

/// An arrow, solid where the link is strong and dashed where it is weak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub strong: bool,
}
