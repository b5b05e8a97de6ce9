//! Puzzles made to order.

mod disguise;
mod draft;
mod seeded_rng;
mod starters;
mod symmetry;
mod target;
#[cfg(test)]
mod tests;

pub use disguise::Disguise;
pub use seeded_rng::SeededRng;
pub use starters::starter;
pub use symmetry::Symmetry;

use std::fmt;

use crate::grid::Grid;
use crate::logic::{Difficulty, Level, Technique};
use draft::{ClueRules, Draft};
use target::{Judge, Shortfall};

/// The work that one search may do, in units of about one easy puzzle drafted and rated.
const BUDGET: u32 = 200_000;

/// After this many drafts that come no closer, the search starts afresh.
const MOST_STALE_DRAFTS: u32 = 300;

/// An easy puzzle keeps this many clues, so that there is always plenty to find.
const EASY_CLUES: usize = 36;

/// What puzzle to make. The same order gives the same puzzle on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub level: Option<Level>,
    /// The puzzle's path needs this technique, and nothing harder comes before it.
    pub technique: Option<Technique>,
    pub symmetry: Symmetry,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generated {
    pub givens: Grid,
    pub solution: Grid,
    pub grade: Difficulty,
}

/// The search for a puzzle used up its budget, or the technique is too hard for the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotFound;

impl fmt::Display for NotFound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no such puzzle was found; try another seed, or ask for less")
    }
}

impl std::error::Error for NotFound {}

/// Searches for a puzzle, reporting now and then the percentage of its budget that it has spent.
pub fn generate(order: &Order, progress: &mut dyn FnMut(u8)) -> Result<Generated, NotFound> {
    match (order.technique, order.level) {
        (Some(technique), Some(level)) if technique.rating().level() > level => Err(NotFound),
        _ => search(order, BUDGET, progress),
    }
}

/// The puzzle that everyone gets at this level on this day. Months and days count from 1.
pub fn daily(level: Level, year: u16, month: u8, day: u8) -> Result<Generated, NotFound> {
    let date = u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day);
    generate(&Order { level: Some(level), seed: date * 10 + level as u64, ..Order::default() }, &mut |_| ())
}

/// Varies the closest draft so far, and moves on to each variation that is no further off.
fn search(order: &Order, budget: u32, progress: &mut dyn FnMut(u8)) -> Result<Generated, NotFound> {
    let fewest_clues = if order.level == Some(Level::Easy) { EASY_CLUES } else { 0 };
    let rules = ClueRules { symmetry: order.symmetry, fewest_clues };
    let (mut rng, mut judge) = (SeededRng::new(order.seed), Judge::new(order));
    let mut closest: Option<(Draft, Shortfall)> = None;
    let (mut stale, mut reported) = (0, 0);
    while judge.work < budget {
        let percent = (judge.work * 100 / budget) as u8;
        if percent > reported {
            progress(percent);
            reported = percent;
        }
        let draft = match closest {
            Some((draft, _)) => draft.varied(&mut rng),
            None => Draft::new(rules, &mut rng),
        };
        let shortfall = match finish(draft, order, &mut judge, &mut rng) {
            Ok(generated) => return Ok(generated),
            Err(shortfall) => shortfall,
        };
        stale = if closest.is_none_or(|(_, least)| shortfall < least) { 0 } else { stale + 1 };
        if stale == MOST_STALE_DRAFTS {
            closest = None;
        } else if closest.is_none_or(|(_, least)| shortfall <= least) {
            closest = Some((draft, shortfall));
        }
    }
    Err(NotFound)
}

/// The puzzle that a draft gives, if it meets the order.
fn finish(
    mut draft: Draft,
    order: &Order,
    judge: &mut Judge,
    rng: &mut SeededRng,
) -> Result<Generated, Shortfall> {
    judge.check_technique(&draft.givens)?;
    // Whoever asks for an X-Wing would rather not meet a forcing chain after it. More clues often see to that.
    if let Some(technique) = order.technique
        && order.level.is_none_or(|level| level == technique.rating().level())
    {
        for orbit in rng.shuffled(order.symmetry.orbits(!draft.givens.filled())) {
            if target::is_finished_by(technique, &draft.givens) {
                break;
            }
            let eased = draft.revealing(orbit);
            if judge.check_technique(&eased.givens).is_ok() {
                draft = eased;
            }
        }
    }
    Ok(Generated { givens: draft.givens, solution: draft.solution, grade: judge.check_level(&draft.givens)? })
}

/// An unrated puzzle with no clue to spare, and its solution.
pub fn sample(seed: u64) -> (Grid, Grid) {
    let draft =
        Draft::new(ClueRules { symmetry: Symmetry::None, fewest_clues: 0 }, &mut SeededRng::new(seed));
    (draft.givens, draft.solution)
}
