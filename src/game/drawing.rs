//! What an explanation draws over a board.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Coord, CoordSet, Possibility};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    /// In yellow: the houses where the pattern lives.
    pub tinted: CoordSet,
    /// In green: the houses where it takes effect, such as a fish's cover lines.
    pub covered: CoordSet,
    /// The pattern's cells, or the placed digits that it rests on.
    pub outlined: CoordSet,
    /// What the words call "this cell" or "these cells".
    pub focus: CoordSet,
    pub labels: Vec<Label>,
    /// Where one candidate is listed twice, the later role is drawn.
    pub candidates: Vec<(Possibility, Role)>,
    pub scheme: RingScheme,
    pub arrows: Vec<Arrow>,
    pub beams: Vec<Beam>,
    /// Empty cells that a digit is kept out of.
    pub crossed: CoordSet,
    /// All that the drawing leaves out is faint.
    pub dims: bool,
    /// The cells whose name the player is pointing at.
    pub spotlight: CoordSet,
}

impl Drawing {
    pub fn outlining(cells: impl Into<CoordSet>) -> Self {
        Self { outlined: cells.into(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn cells_in(&self, tint: Tint) -> CoordSet {
        match tint {
            Tint::Yellow => self.tinted,
            Tint::Green => self.covered,
        }
    }

    /// The color that all these cells have. Yellow lies over green.
    pub fn tint_of(&self, cells: CoordSet) -> Option<Tint> {
        [Tint::Yellow, Tint::Green].into_iter().find(|&tint| (cells - self.cells_in(tint)).is_empty())
    }

    pub fn letter_of(&self, cells: CoordSet) -> Option<char> {
        self.labels.iter().find(|label| label.cells == cells).map(|label| label.letter)
    }

    /// Gives the cells the next letter, unless they have one.
    pub fn label(&mut self, cells: impl Into<CoordSet>) {
        let (cells, letter) = (cells.into(), Label::letter(self.labels.len()));
        if self.letter_of(cells).is_none() {
            self.labels.push(Label { cells, letter });
        }
    }

    /// Each candidate once, in the role that is drawn.
    pub fn rings(&self) -> impl Iterator<Item = (Possibility, Role)> {
        let is_last = |&(place, &(ringed, _)): &(usize, &(Possibility, Role))| {
            self.candidates[place + 1..].iter().all(|&(later, _)| later != ringed)
        };
        self.candidates.iter().enumerate().filter(is_last).map(|(_, &ring)| ring)
    }

    /// The cells that are picked out one by one, and not as part of a house.
    pub fn framed_cells(&self) -> CoordSet {
        let labeled = self.labels.iter().flat_map(|label| label.cells).collect::<CoordSet>();
        labeled | self.outlined | self.focus | self.spotlight
    }

    /// Every cell that has a part in it.
    pub fn cells(&self) -> CoordSet {
        let ringed = self.candidates.iter().map(|(ringed, _)| ringed.coord);
        let drawn_on: CoordSet = ringed.chain(self.beams.iter().map(|beam| beam.from)).collect();
        drawn_on | self.framed_cells() | self.tinted | self.covered | self.crossed
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Yellow,
    Green,
}

/// A letter on each of some cells, which the words then go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub cells: CoordSet,
    pub letter: char,
}

impl Label {
    /// A, B, C and so on.
    pub fn letter(index: usize) -> char {
        char::from(b'A' + (index % 26) as u8)
    }
}

/// A line from a placed digit, through the cells that it rules out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beam {
    pub from: Coord,
    pub to: Coord,
}

/// The kind of argument, which decides what the roles mean in the legend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RingScheme {
    #[default]
    Pattern,
    /// Something is supposed, and candidates are true or false because of it.
    Chain,
    Fins,
    Wing,
    Teams,
    Sets,
    Extras,
}

/// The part that a candidate plays, which sets how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// In the pattern, or true at this point of a chain: a blue disc.
    Pattern,
    /// In the pattern's other half, or false at this point of a chain: a dashed orange ring.
    Opposite,
    /// Singled out, such as a fin, an extra digit or a supposition: a purple square.
    Special,
    /// Proven true: a large green digit.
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
