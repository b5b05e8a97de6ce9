//! How well a player knows one unit.

use serde::{Deserialize, Serialize};

use super::sitting::Deed;
use crate::game::calendar::Date;

/// The strength that a drill adds when it is answered alone. With help it adds half of that.
const GAIN: u8 = 2;
/// Each kind of guidance lasts for two drills that are answered alone.
const STAGE: u8 = 2 * GAIN;
const FULL: u8 = 3 * STAGE;
const DRILLS_TO_MASTER: u8 = FULL / GAIN;

/// After a stumble, this many drills in a row must be answered alone.
const DOUBT: u8 = 2;
/// The days before a mastered unit comes round, which grow each time that it is still known.
const RESTS: [usize; 4] = [7, 21, 60, 180];

/// What a drill gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guidance {
    /// The digit, and where to look.
    Both,
    One,
    Nothing,
}

/// What the map says of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attainment {
    New,
    Begun,
    /// By the placement.
    Known,
    Mastered,
    /// It was known or mastered, and is weak or has long been left alone.
    Fading,
}

impl Attainment {
    #[cfg(test)]
    pub const ALL: [Self; 5] = [Self::New, Self::Begun, Self::Known, Self::Mastered, Self::Fading];

    pub const fn id(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Begun => "begun",
            Self::Known => "known",
            Self::Mastered => "mastered",
            Self::Fading => "fading",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mastery {
    pub has_read: bool,
    /// Whether its puzzle was begun after it was mastered. An earlier try does not end the unit.
    pub has_played: bool,
    strength: u8,
    is_placed: bool,
    /// Once earned, it is never lost.
    is_mastered: bool,
    /// How many more drills must be answered alone before it stops being weak.
    doubt: u8,
    /// How many times it has come round and was still known.
    refreshers: usize,
    last_drilled: Option<Date>,
}

impl Mastery {
    pub const MOST_POINTS: u8 = FULL;

    /// From a count of right answers with no dates, which is all that the first release kept.
    pub fn from_rounds(rounds: u32) -> Self {
        let strength = rounds.min(DRILLS_TO_MASTER.into()) as u8 * GAIN;
        Self { strength, is_mastered: strength == FULL, ..Self::default() }
    }

    pub fn note(&mut self, deed: Deed, date: Date) {
        match deed {
            Deed::Read => self.has_read = true,
            Deed::Played => self.has_played = self.is_mastered,
            Deed::Placed => {
                self.is_placed = true;
                self.strength = self.strength.max(2 * STAGE);
            }
            Deed::Solved => {
                self.refreshers += usize::from(self.doubt == 0 && self.is_due(date));
                self.strength = (self.strength + GAIN).min(FULL);
                self.doubt = self.doubt.saturating_sub(1);
                self.is_mastered |= self.drills_left() == 0;
            }
            // Only a drill that is answered alone completes a unit.
            Deed::Helped => self.stumble((self.strength + GAIN / 2).min(FULL - 1)),
            Deed::Missed => self.stumble(self.strength.saturating_sub(GAIN / 2)),
        }
        if matches!(deed, Deed::Solved | Deed::Helped | Deed::Missed) {
            self.last_drilled = Some(date);
        }
    }

    fn stumble(&mut self, strength: u8) {
        (self.strength, self.doubt, self.refreshers) = (strength, DOUBT, 0);
    }

    pub const fn guidance(self) -> Guidance {
        match self.strength / STAGE {
            0 => Guidance::Both,
            1 => Guidance::One,
            _ => Guidance::Nothing,
        }
    }

    /// Its strength, as the player sees it.
    pub const fn points(self) -> u8 {
        self.strength
    }

    /// Whether so little is left that only answers without help are sure to count.
    pub fn is_nearly_done(self) -> bool {
        self.drills_left() <= DOUBT
    }

    /// From 0 to 100.
    pub const fn percent(self) -> u8 {
        (self.strength as u32 * 100 / FULL as u32) as u8
    }

    /// How many more drills must be answered alone, before it is at full strength and not weak.
    pub fn drills_left(self) -> u8 {
        (FULL - self.strength).div_ceil(GAIN).max(self.doubt)
    }

    pub const fn is_mastered(self) -> bool {
        self.is_mastered
    }

    /// Whether the course can go on past it.
    pub const fn is_passed(self) -> bool {
        self.is_mastered || self.is_placed
    }

    pub const fn is_begun(self) -> bool {
        self.has_read || self.strength > 0 || self.last_drilled.is_some()
    }

    pub const fn is_weak(self) -> bool {
        self.doubt > 0
    }

    /// A weak unit comes round the next day, and a mastered one after its rest.
    pub fn is_due(self, today: Date) -> bool {
        let days = match self {
            _ if self.is_weak() => 1,
            _ if self.is_mastered => RESTS[self.refreshers.min(RESTS.len() - 1)],
            _ => return false,
        };
        self.last_drilled.is_none_or(|last| last <= today.days_earlier(days))
    }

    pub fn attainment(self, today: Date) -> Attainment {
        match self {
            _ if self.is_passed() && self.is_due(today) => Attainment::Fading,
            _ if self.is_mastered => Attainment::Mastered,
            _ if self.is_placed => Attainment::Known,
            _ if self.is_begun() => Attainment::Begun,
            _ => Attainment::New,
        }
    }
}
