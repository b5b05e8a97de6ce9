//! How far a draft is from what was ordered.

use super::{Interval, Order};
use crate::grid::Grid;
use crate::logic::path::step_up_to;
use crate::logic::rating::grade_up_to;
use crate::logic::{Difficulty, Family, Level, Position, Rating, Technique, Uniqueness};

/// Above this a puzzle takes tenths of a second to rate, so only an order that needs it gets one.
const CEILING: Rating = Rating::from_tenths(94);

/// How far a draft falls short, to be compared with others. The earlier fields count first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shortfall {
    /// How many clues too many it has, although it can spare none.
    surplus_clues: usize,
    /// How many places below the technique is its rival: the hardest step that was taken while the technique
    /// was there to use.
    rival_gap: u8,
    /// By how many tenths the steps that finish the puzzle are too easy to need the technique.
    too_easy_by: u8,
    /// By how many tenths the rating is too low.
    off_level_by: u8,
    /// How many clues it lacks, when any more would make it too easy.
    missing_clues: usize,
}

impl Shortfall {
    const NONE: Self =
        Self { surplus_clues: 0, rival_gap: 0, too_easy_by: 0, off_level_by: 0, missing_clues: 0 };

    /// Any rating over the level counts as a tenth under it.
    pub const ABOVE_LEVEL: Self = Self { off_level_by: 1, ..Self::NONE };

    pub fn of_clues(missing_clues: usize) -> Self {
        Self { missing_clues, ..Self::NONE }
    }
}

/// Judges drafts against an order, and counts the work that this takes.
pub struct Judge<'a> {
    order: &'a Order,
    pub work: u32,
}

impl<'a> Judge<'a> {
    pub fn new(order: &'a Order) -> Self {
        Self { order, work: 0 }
    }

    pub fn check_surplus(&mut self, clue_count: usize) -> Result<(), Shortfall> {
        match clue_count.saturating_sub(self.order.allowed_clues().high) {
            0 => Ok(()),
            surplus_clues => {
                self.work += 1;
                Err(Shortfall { surplus_clues, ..Shortfall::NONE })
            }
        }
    }

    /// Follows the path until it uses the ordered technique, ends, or would need a harder one.
    pub fn check_technique(&mut self, givens: &Grid) -> Result<(), Shortfall> {
        let Some(technique) = self.order.technique else { return Ok(()) };
        let mut position = Position::new(givens, Uniqueness::Proven);
        let (mut hardest, mut rival) = (Rating::from_tenths(0), Technique::FullHouse);
        while let Some(step) = step_up_to(technique, &position) {
            // One chain takes as long to find as a whole path of simpler steps.
            if step.technique == technique || step.rating.level() >= Level::Master {
                self.charge(step.rating);
            }
            if step.technique == technique {
                return Ok(());
            }
            hardest = hardest.max(step.rating);
            // Among the singles nearly any pattern is there, and a forcing chain always is, which says nothing.
            let is_telling = step.technique >= Technique::Pointing && technique.family() != Family::Forcing;
            if is_telling && step.technique > rival && technique.first(&position).is_some() {
                rival = step.technique;
            }
            position.apply(&step);
        }
        let is_stuck = !position.grid.is_full();
        self.charge(if is_stuck { technique.rating() } else { hardest });
        let too_easy_by =
            if is_stuck { 0 } else { 1 + technique.rating().tenths().saturating_sub(hardest.tenths()) };
        Err(Shortfall { rival_gap: 1 + technique as u8 - rival as u8, too_easy_by, ..Shortfall::NONE })
    }

    /// Rates the puzzle, unless it is too easy. Gives up with `None` as soon as it proves too hard.
    pub fn rate(&mut self, givens: &Grid) -> Result<Option<Difficulty>, Shortfall> {
        let Interval { low, high } = self.order.allowed_ratings();
        let ceiling = if self.order.technique.is_some() || low > CEILING { high } else { high.min(CEILING) };
        let grade = grade_up_to(givens, ceiling);
        self.charge(grade.map_or(ceiling, |grade| grade.rating));
        match grade {
            Some(Difficulty { rating, .. }) if rating < low => {
                Err(Shortfall { off_level_by: low.tenths() - rating.tenths(), ..Shortfall::NONE })
            }
            _ => Ok(grade),
        }
    }

    /// Counts the work of following a path up to this rating, where an easy path takes 1.
    fn charge(&mut self, rating: Rating) {
        self.work += match rating.level() {
            Level::Easy | Level::Medium => 1,
            Level::Hard => 2,
            Level::Expert => 4,
            Level::Master => 16,
            Level::Extreme => 64,
        };
    }
}

/// Whether the puzzle's path reaches its end with nothing harder than the technique.
pub fn is_finished_by(technique: Technique, givens: &Grid) -> bool {
    let mut position = Position::new(givens, Uniqueness::Proven);
    while let Some(step) = step_up_to(technique, &position) {
        position.apply(&step);
    }
    position.grid.is_full()
}
