//! The Sudoku Explainer scale, and the levels that divide it.

use std::fmt;

/// A difficulty on the Sudoku Explainer scale. It displays as `4.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    pub(crate) const MAX: Self = Self(u8::MAX);
    /// The highest that Sudoku Explainer has given to any known puzzle.
    pub(crate) const HIGHEST_KNOWN: Self = Self(119);

    pub(crate) const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// The scale adds a tenth for each of 4, 6, 8, 12, 16, 24 and so on that a chain's length exceeds.
    pub(crate) fn tenths_for_length(length: u32) -> u8 {
        let thresholds = (0..48).map(|index| [4, 6][index % 2] << (index / 2));
        thresholds.take_while(|&threshold| threshold < length).count() as u8
    }

    /// The rating times ten: 42 for 4.2.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The level that holds this rating.
    pub fn level(self) -> Level {
        Level::ALL.into_iter().find(|level| self <= level.highest_rating()).unwrap_or(Level::Extreme)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A band of ratings. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Rated below 1.6.
    Easy,
    /// Rated below 2.6.
    Medium,
    /// Rated below 4.0.
    Hard,
    /// Rated below 6.5.
    Expert,
    /// Rated below 8.0.
    Master,
    /// Rated 8.0 or more.
    Extreme,
}

impl Level {
    pub(crate) const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme];

    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Extreme => "extreme",
        }
    }

    pub(crate) const fn highest_rating(self) -> Rating {
        match self {
            Self::Easy => Rating(15),
            Self::Medium => Rating(25),
            Self::Hard => Rating(39),
            Self::Expert => Rating(64),
            Self::Master => Rating(79),
            Self::Extreme => Rating::MAX,
        }
    }

    /// The level just below this one.
    pub(crate) fn easier(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&level| level < self)
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.id() == id)
    }

    /// What `random` stands for with this seed: one of the first four.
    pub(crate) const fn random(seed: u64) -> Self {
        // Fibonacci hashing, so that neighboring seeds get unrelated levels.
        Self::ALL[(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 62) as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
