//! Positions to learn a technique from, and to practice it on.

use crate::coach::rare_positions;
use crate::generate::{SeededRng, sample};
use crate::grid::{Grid, HouseSet};
use crate::logic::path::step_up_to;
use crate::logic::patterns::Pattern;
use crate::logic::{Evidence, Family, Position, Step, Technique, Uniqueness};

/// How many positions or puzzles are tried. A technique that is not rare turns up within a few dozen.
const ATTEMPTS: u64 = 1000;
/// How many examples a lesson chooses from, at most.
const LESSON_ATTEMPTS: u64 = 6;
/// Singles are shown on a board with about this many empty cells, which a beginner can take in.
const EMPTY_CELLS: std::ops::Range<usize> = 30..46;

/// A position in which the technique is the simplest move, or as near to that as it ever comes.
pub fn position_for(technique: Technique, seed: u64) -> Option<(Step, Position)> {
    if technique.family() != Family::Singles {
        return where_needed(technique, seed);
    }
    (0..ATTEMPTS).find_map(|attempt| midway(technique, &puzzle(seed, attempt)))
}

/// A position for a lesson. A fish whose lines lie side by side looks like one band, so another is preferred.
pub fn clear_position_for(technique: Technique, seed: u64) -> Option<(Step, Position)> {
    let mut clearest: Option<(Step, Position)> = None;
    for attempt in 0..LESSON_ATTEMPTS {
        let found = position_for(technique, seed.wrapping_add(attempt * ATTEMPTS));
        clearest = clearest.into_iter().chain(found).min_by_key(|(step, _)| touching_lines(step));
        if clearest.as_ref().is_none_or(|(step, _)| touching_lines(step) == 0) {
            break;
        }
    }
    clearest
}

/// How many of a fish's lines have another of them next door.
fn touching_lines(step: &Step) -> usize {
    let Evidence::Pattern(Pattern::Fish(fish)) = &step.evidence else { return 0 };
    let touching = |lines: HouseSet| {
        lines.iter().zip(lines.iter().skip(1)).filter(|(one, next)| one.index() + 1 == next.index()).count()
    };
    touching(fish.base) + touching(fish.cover)
}

/// A step of the technique, explained.
#[cfg(test)]
pub fn example_of(technique: Technique, seed: u64) -> Option<crate::coach::Example> {
    let (step, position) = where_needed(technique, seed)?;
    Some(crate::coach::Example::new(&step, &position))
}

fn puzzle(seed: u64, attempt: u64) -> Grid {
    sample(seed.wrapping_mul(ATTEMPTS).wrapping_add(attempt)).0
}

/// Where the single is the simplest move halfway through a puzzle, and follows from the digits alone.
fn midway(single: Technique, givens: &Grid) -> Option<(Step, Position)> {
    let mut grid = *givens;
    loop {
        let position = Position { givens: givens.filled(), ..Position::new(&grid, Uniqueness::Proven) };
        let step = step_up_to(Technique::NakedSingle, &position)?;
        if step.technique == single && EMPTY_CELLS.contains(&(!grid.filled()).len()) {
            return Some((step, position));
        }
        let placement = step.placements.first()?;
        grid[placement.cell] = Some(placement.digit);
    }
}

fn where_needed(technique: Technique, seed: u64) -> Option<(Step, Position)> {
    let saved = rare_positions::positions(technique);
    let mut rng = SeededRng::new(seed);
    (0..ATTEMPTS).find_map(|attempt| {
        if saved.is_empty() {
            return first_need(technique, &puzzle(seed, attempt));
        }
        let position = rare_positions::disguised(&saved[rng.below(saved.len())], &mut rng);
        Some((technique.first(&position)?, position))
    })
}

/// Where the puzzle first needs the technique, unless it needs a harder one before that.
fn first_need(technique: Technique, givens: &Grid) -> Option<(Step, Position)> {
    let mut position = Position::new(givens, Uniqueness::Proven);
    loop {
        // Even a full house is reached by way of hidden singles.
        let step = step_up_to(technique.max(Technique::HiddenSingle), &position)?;
        // Many direct steps only find a naked single the long way.
        let is_roundabout = step.technique.family() != Family::Singles
            && step.placements.iter().any(|placement| position.candidates.at(placement.cell).len() == 1);
        if step.technique == technique && !is_roundabout {
            return Some((step, position));
        }
        position.apply(&step);
    }
}
