//! Positions to learn a technique from, and to practice it on.

use serde::{Deserialize, Serialize};

use super::example::Example;
use super::rare_positions;
use crate::generate::{SeededRng, sample};
use crate::grid::Grid;
use crate::logic::path::step_up_to;
use crate::logic::{Family, Position, Step, Technique, Uniqueness};
use crate::text::{Message, msg, names};

/// How many positions or puzzles are tried. A technique that is not rare turns up within a few dozen.
const ATTEMPTS: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    /// What to do, and a word of warning where a simpler move is open too.
    pub task: Message,
    /// Whether the answer is a digit to place, or candidates to remove.
    pub places: bool,
    /// The position, with one right answer to serve as its hint.
    pub example: Example,
}

/// A worked example for the technique's lesson, which the seed picks.
pub fn example_of(technique: Technique, seed: u64) -> Option<Example> {
    let (step, position) = position_for(technique, seed)?;
    Some(Example::new(&step, &position))
}

/// A position in which the technique is the simplest move, or as near to that as it ever comes.
pub fn practice(technique: Technique, seed: u64) -> Option<Practice> {
    let (step, position) = position_for(technique, seed)?;
    let places = !step.placements.is_empty();
    let name = names::technique(technique);
    let mut task = vec![if places {
        msg!("task-place", technique = name)
    } else {
        msg!("task-strike", technique = name)
    }];
    if let Some(simplest) = step_up_to(technique, &position)
        && simplest.technique != technique
    {
        task.push(msg!("task-simpler-move", technique = names::technique(simplest.technique)));
    }
    Some(Practice { task: Message::sentences(task), places, example: Example::new(&step, &position) })
}

fn position_for(technique: Technique, seed: u64) -> Option<(Step, Position)> {
    let saved = rare_positions::positions(technique);
    let mut rng = SeededRng::new(seed);
    (0..ATTEMPTS).find_map(|attempt| {
        if saved.is_empty() {
            return first_need(technique, &sample(seed.wrapping_mul(ATTEMPTS).wrapping_add(attempt)).0);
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
