//! What puzzle to make, and whether there can be one.

use std::fmt;

use super::Symmetry;
use crate::logic::{Level, Rating, Technique};

/// No puzzle with fewer clues has one solution, and a grid with more has nothing left to fill.
const POSSIBLE_CLUES: Interval<usize> = Interval { low: 17, high: 80 };

const POSSIBLE_RATINGS: Interval<Rating> = Interval::of_tenths(10, Rating::HIGHEST_KNOWN.tenths());

/// From `low` to `high`, both included. Unlike a `RangeInclusive`, it is `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval<T> {
    pub low: T,
    pub high: T,
}

impl<T: Ord + Copy> Interval<T> {
    pub fn contains(self, value: T) -> bool {
        (self.low..=self.high).contains(&value)
    }

    fn is_empty(self) -> bool {
        self.low > self.high
    }

    fn overlap(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}

impl Interval<Rating> {
    pub const fn of_tenths(low: u8, high: u8) -> Self {
        Self { low: Rating::from_tenths(low), high: Rating::from_tenths(high) }
    }

    fn of_level(level: Level) -> Self {
        let low = level.easier().map_or(0, |easier| easier.highest_rating().tenths() + 1);
        Self::of_tenths(low, level.highest_rating().tenths())
    }
}

impl<T: fmt::Display + PartialEq> fmt::Display for Interval<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high { self.low.fmt(f) } else { write!(f, "{}-{}", self.low, self.high) }
    }
}

/// What puzzle to make. The same order gives the same puzzle on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub level: Option<Level>,
    /// The puzzle's path needs this technique, and nothing harder comes before it.
    pub technique: Option<Technique>,
    pub rating: Option<Interval<Rating>>,
    pub clues: Option<Interval<usize>>,
    pub symmetry: Symmetry,
    pub seed: u64,
}

impl Order {
    pub fn has_ranges(&self) -> bool {
        self.rating.is_some() || self.clues.is_some()
    }

    /// The ratings that both the level and the range allow.
    pub(super) fn allowed_ratings(&self) -> Interval<Rating> {
        let of_level = self.level.map_or(Interval::of_tenths(0, u8::MAX), Interval::of_level);
        self.rating.map_or(of_level, |rating| rating.overlap(of_level))
    }

    pub(super) fn allowed_clues(&self) -> Interval<usize> {
        self.clues.map_or(Interval { low: 0, high: 81 }, |clues| clues.overlap(POSSIBLE_CLUES))
    }

    /// Refuses an order that no search could meet.
    pub fn check(&self) -> Result<(), Impossibility> {
        if let Some(rating) = self.rating {
            check_rating(rating, self.level)?;
        }
        if let Some(clues) = self.clues {
            check_clues(clues, self.symmetry)?;
        }
        match (self.technique, self.level, self.rating) {
            (Some(technique), Some(level), _) if technique.rating().level() > level => {
                Err(Impossibility::TechniqueAboveLevel(technique, level))
            }
            (Some(technique), _, Some(rating)) if technique.rating() > rating.high => {
                Err(Impossibility::TechniqueAboveRating(technique, rating))
            }
            _ => Ok(()),
        }
    }
}

fn check_rating(rating: Interval<Rating>, level: Option<Level>) -> Result<(), Impossibility> {
    let within = level.map_or(rating, |level| rating.overlap(Interval::of_level(level)));
    match level {
        _ if rating.is_empty() => Err(Impossibility::ReversedRating(rating)),
        _ if rating.overlap(POSSIBLE_RATINGS).is_empty() => Err(Impossibility::RatingOffScale),
        _ if !ratings_of_steps().any(|it| rating.contains(it)) => Err(Impossibility::RatingOfNoStep(rating)),
        Some(level) if !ratings_of_steps().any(|it| within.contains(it)) => {
            Err(Impossibility::RatingOutsideLevel(rating, level))
        }
        _ => Ok(()),
    }
}

fn check_clues(clues: Interval<usize>, symmetry: Symmetry) -> Result<(), Impossibility> {
    if clues.is_empty() {
        Err(Impossibility::ReversedClues(clues))
    } else if clues.high < POSSIBLE_CLUES.low {
        Err(Impossibility::TooFewClues)
    } else if clues.low > POSSIBLE_CLUES.high {
        Err(Impossibility::TooManyClues)
    } else if !clue_counts(symmetry).any(|count| clues.contains(count)) {
        Err(Impossibility::CluesAgainstSymmetry(clues, symmetry))
    } else {
        Ok(())
    }
}

/// Up to Hard, each technique has one rating, but a hidden single has two. Above, a step's size adds tenths.
fn ratings_of_steps() -> impl Iterator<Item = Rating> {
    let all = (POSSIBLE_RATINGS.low.tenths()..=POSSIBLE_RATINGS.high.tenths()).map(Rating::from_tenths);
    all.filter(|&rating| {
        rating.level() > Level::Hard
            || rating == Level::Easy.highest_rating()
            || Technique::ALL.iter().any(|technique| technique.rating() == rating)
    })
}

fn clue_counts(symmetry: Symmetry) -> impl Iterator<Item = usize> {
    symmetry.sizes().filter(|&count| POSSIBLE_CLUES.contains(count))
}

/// Why no puzzle can meet an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossibility {
    ReversedRating(Interval<Rating>),
    RatingOffScale,
    RatingOfNoStep(Interval<Rating>),
    RatingOutsideLevel(Interval<Rating>, Level),
    ReversedClues(Interval<usize>),
    TooFewClues,
    TooManyClues,
    CluesAgainstSymmetry(Interval<usize>, Symmetry),
    TechniqueAboveLevel(Technique, Level),
    TechniqueAboveRating(Technique, Interval<Rating>),
}

impl fmt::Display for Impossibility {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ReversedRating(rating) => write!(f, "the rating {rating} is reversed; put the lower first"),
            Self::RatingOffScale => {
                write!(f, "ratings run from {} to {}", POSSIBLE_RATINGS.low, POSSIBLE_RATINGS.high)
            }
            Self::RatingOfNoStep(rating) => {
                write!(f, "no technique is rated {rating}; try {}", nearest(ratings_of_steps(), rating))
            }
            Self::RatingOutsideLevel(rating, level) => {
                let mut own = ratings_of_steps().filter(|it| it.level() == level);
                let (low, high) = (own.next().unwrap_or(rating.low), own.last().unwrap_or(rating.high));
                write!(f, "the rating {rating} is outside the level {level}, which is rated {low} to {high}")
            }
            Self::ReversedClues(clues) => write!(f, "the clues {clues} are reversed; put the lower first"),
            Self::TooFewClues => {
                write!(f, "no puzzle with fewer than {} clues has one solution", POSSIBLE_CLUES.low)
            }
            Self::TooManyClues => write!(f, "a puzzle has at most {} clues", POSSIBLE_CLUES.high),
            Self::CluesAgainstSymmetry(clues, symmetry) => {
                let nearest = nearest(clue_counts(symmetry), clues);
                write!(f, "the symmetry {} cannot give {clues} clues; try {nearest}", symmetry.id())
            }
            Self::TechniqueAboveLevel(technique, level) => {
                let least = technique.rating().level();
                write!(f, "{technique} is too hard for the level {level}; it needs at least {least}")
            }
            Self::TechniqueAboveRating(technique, rating) => {
                let least = technique.rating();
                write!(f, "{technique} is too hard for the rating {rating}; it needs at least {least}")
            }
        }
    }
}

/// The values on either side of a gap, such as "3.0 or 3.2".
fn nearest<T: Ord + Copy + ToString>(ascending: impl Iterator<Item = T>, gap: Interval<T>) -> String {
    let (below, above): (Vec<T>, Vec<T>) = ascending.partition(|&value| value < gap.low);
    below.last().into_iter().chain(above.first()).map(T::to_string).collect::<Vec<_>>().join(" or ")
}
