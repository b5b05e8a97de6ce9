//! The search for a draft that meets an order.

use super::draft::{ClueRules, Draft};
use super::target::{self, Judge, Shortfall};
use super::{Generated, Miss, Order, SeededRng};
use crate::logic::{Level, Technique};

/// After this many drafts that come no closer, the search starts afresh.
const MOST_STALE_DRAFTS: u32 = 300;

/// The way down to few clues is long, so a search for those holds on for longer.
const MOST_STALE_SPARSE_DRAFTS: u32 = 20_000;
const MOST_SPARSE_CLUES: usize = 23;

/// An easy puzzle keeps this many clues, so that there is always plenty to find.
pub const EASY_CLUES: usize = 36;

/// A draft that is too hard is eased up to this many clues, unless the order calls for more.
const MOST_EASING_CLUES: usize = 30;

/// Varies the closest draft so far, and moves on to each variation that is no further off.
pub fn search(order: &Order, budget: u32, progress: &mut dyn FnMut(u8)) -> Result<Generated, Miss> {
    let order = &Order { technique: order.technique.or_else(|| guide(order)), ..*order };
    let fewest_clues = if order.level == Some(Level::Easy) && order.clues.is_none() { EASY_CLUES } else { 0 };
    let rules = ClueRules { symmetry: order.symmetry, fewest_clues };
    let (mut rng, mut judge) = (SeededRng::new(order.seed), Judge::new(order));
    let mut closest: Option<(Draft, Shortfall)> = None;
    let (mut stale, mut reported, mut fewest_seen) = (0, 0, usize::MAX);
    let most_stale = if order.allowed_clues().high <= MOST_SPARSE_CLUES {
        MOST_STALE_SPARSE_DRAFTS
    } else {
        MOST_STALE_DRAFTS
    };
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
        fewest_seen = fewest_seen.min(draft.clue_count());
        let shortfall = match finish(draft, order, &mut judge, &mut rng) {
            Ok(generated) => return Ok(generated),
            Err(shortfall) => shortfall,
        };
        stale = if closest.is_none_or(|(_, least)| shortfall < least) { 0 } else { stale + 1 };
        if stale == most_stale {
            closest = None;
        } else if closest.is_none_or(|(_, least)| shortfall <= least) {
            closest = Some((draft, shortfall));
        }
    }
    Err(if fewest_seen > order.allowed_clues().high {
        Miss::FewestClues(fewest_seen)
    } else {
        Miss::BudgetSpent
    })
}

/// A technique to search for in place of a rare rating, since a draft shows how near it comes to a technique.
fn guide(order: &Order) -> Option<Technique> {
    match order.rating.map(|rating| (rating.low.tenths(), rating.high.tenths()))? {
        (37..=38, 38..=39) => Some(Technique::Swordfish),
        (48..=50, 50..=53) => Some(Technique::NakedQuad),
        (51..=52, 52..=53) => Some(Technique::Jellyfish),
        _ => None,
    }
}

/// The puzzle that a draft gives, if it meets the order.
fn finish(
    mut draft: Draft,
    order: &Order,
    judge: &mut Judge,
    rng: &mut SeededRng,
) -> Result<Generated, Shortfall> {
    judge.check_surplus(draft.clue_count())?;
    judge.check_technique(&draft.givens)?;
    // Whoever asks for an X-Wing would rather not meet a forcing chain after it. More clues often see to that.
    if let Some(technique) = order.technique
        && order.level.is_none_or(|level| level == technique.rating().level())
        && order.rating.is_none()
    {
        for orbit in rng.shuffled(order.symmetry.orbits(!draft.givens.filled())) {
            if target::is_finished_by(technique, &draft.givens) {
                break;
            }
            let eased = draft.revealing(orbit);
            if eased.clue_count() <= order.allowed_clues().high
                && judge.check_technique(&eased.givens).is_ok()
            {
                draft = eased;
            }
        }
    }
    if order.has_ranges() {
        return fill_out(draft, order, judge, rng);
    }
    let grade = judge.rate(&draft.givens)?.ok_or(Shortfall::ABOVE_LEVEL)?;
    Ok(Generated { givens: draft.givens, solution: draft.solution, grade })
}

/// Adds clues while the draft has too few or is too hard, but none that would make it too easy.
fn fill_out(
    mut draft: Draft,
    order: &Order,
    judge: &mut Judge,
    rng: &mut SeededRng,
) -> Result<Generated, Shortfall> {
    let clues = order.allowed_clues();
    let needs_many = order.clues.is_some()
        || order.technique.is_some()
        || order.allowed_ratings().high.level() == Level::Easy;
    let most_clues = if needs_many { clues.high } else { MOST_EASING_CLUES };
    let mut grade = judge.rate(&draft.givens)?;
    for orbit in rng.shuffled(order.symmetry.orbits(!draft.givens.filled())) {
        if grade.is_some() && draft.clue_count() >= clues.low {
            break;
        }
        let fuller = draft.revealing(orbit);
        if fuller.clue_count() <= most_clues
            && judge.check_technique(&fuller.givens).is_ok()
            && let Ok(fuller_grade) = judge.rate(&fuller.givens)
        {
            (draft, grade) = (fuller, fuller_grade);
        }
    }
    let grade = grade.ok_or(Shortfall::ABOVE_LEVEL)?;
    match clues.low.saturating_sub(draft.clue_count()) {
        0 => Ok(Generated { givens: draft.givens, solution: draft.solution, grade }),
        missing => Err(Shortfall::of_clues(missing)),
    }
}
