//! How far a draft is from what was ordered.

use super::Order;
use crate::grid::Grid;
use crate::logic::path::step_up_to;
use crate::logic::rating::grade_up_to;
use crate::logic::{Difficulty, Family, Level, Position, Rating, Technique, Uniqueness};

/// Above this a puzzle takes tenths of a second to rate, so only an order for a technique gets one.
const CEILING: Rating = Rating::from_tenths(94);

/// How far a draft falls short, to be compared with others. The earlier fields count first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shortfall {
    /// How many places below the technique is its rival: the hardest step that was taken while the technique
    /// was there to use.
    rival_gap: u8,
    /// By how many tenths the steps that finish the puzzle are too easy to need the technique.
    too_easy_by: u8,
    /// By how many tenths the rating is under the level. Any rating over it counts as one.
    off_level_by: u8,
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
        Err(Shortfall { rival_gap: 1 + technique as u8 - rival as u8, too_easy_by, off_level_by: 0 })
    }

    /// Rates the puzzle, and gives up as soon as it proves too hard.
    pub fn check_level(&mut self, givens: &Grid) -> Result<Difficulty, Shortfall> {
        let Order { level, technique, .. } = *self.order;
        let highest = level.unwrap_or(Level::Extreme).highest_rating();
        let ceiling = if technique.is_some() { highest } else { highest.min(CEILING) };
        let grade = grade_up_to(givens, ceiling);
        self.charge(grade.map_or(ceiling, |grade| grade.rating));
        let grade = grade.ok_or(Shortfall { off_level_by: 1, ..Shortfall::default() })?;
        if let Some(floor) = level.and_then(Level::easier).map(Level::highest_rating)
            && grade.rating <= floor
        {
            let off_level_by = 1 + floor.tenths() - grade.rating.tenths();
            return Err(Shortfall { off_level_by, ..Shortfall::default() });
        }
        Ok(grade)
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
