//! The catalog, lessons, and positions to practice on.

use super::{Chapter, Lesson, Practice, Topic, example, rare_positions};
use crate::explain::lessons;
use crate::generate::{SeededRng, sample};
use crate::grid::Grid;
use crate::logic::path::Path;
use crate::logic::{Family, Position, Step, Technique, Uniqueness};
use crate::solve::{Verdict, solve};

/// How many positions or puzzles are tried. A technique with no stock turns up within a few dozen.
const ATTEMPTS: u64 = 1000;

/// Every technique, by family and difficulty.
pub fn catalog() -> Vec<Chapter> {
    let mut chapters: Vec<Chapter> = Vec::new();
    for &technique in Technique::ALL {
        let (name, summary) = lessons::family(technique.family());
        match chapters.iter_mut().find(|chapter| chapter.name == name) {
            Some(chapter) => chapter.topics.push(topic(technique)),
            None => chapters.push(Chapter {
                name: name.into(),
                summary: summary.into(),
                topics: vec![topic(technique)],
            }),
        }
    }
    chapters
}

fn topic(technique: Technique) -> Topic {
    Topic {
        technique,
        name: technique.name().into(),
        family: lessons::family(technique.family()).0.into(),
        rating: technique.rating(),
        summary: lessons::summary(technique),
    }
}

/// The technique's lesson, with a worked example that the seed picks.
pub fn lesson(technique: Technique, seed: u64) -> Option<Lesson> {
    let (step, position) = position_for(technique, seed)?;
    Some(Lesson {
        topic: topic(technique),
        paragraphs: lessons::paragraphs(technique),
        example: example(&step, &position),
    })
}

/// A position in which the technique is the simplest move, or as near to that as it ever comes.
pub fn practice(technique: Technique, seed: u64) -> Option<Practice> {
    let (step, position) = position_for(technique, seed)?;
    let places = !step.placements.is_empty();
    let goal =
        if places { "enter the digit that it places" } else { "strike the candidates that it removes" };
    let mut task = format!("Find the {}, and {goal}.", technique.name());
    if let Some(simpler) =
        simplest_up_to(technique, &position).filter(|simplest| simplest.technique != technique)
    {
        task += &format!(
            " It hardly ever comes alone, and a simpler move is open here too: {}.",
            simpler.technique.name()
        );
    }
    Some(Practice { task, places, example: example(&step, &position) })
}

fn position_for(technique: Technique, seed: u64) -> Option<(Step, Position)> {
    let stocked = rare_positions::positions(technique);
    let mut rng = SeededRng::new(seed);
    (0..ATTEMPTS).find_map(|attempt| {
        if stocked.is_empty() {
            return first_need(technique, &sample(seed.wrapping_mul(ATTEMPTS).wrapping_add(attempt)).0);
        }
        let position = rare_positions::disguised(&stocked[rng.below(stocked.len())], &mut rng);
        Some((technique.first(&position)?, position))
    })
}

/// Where the puzzle first needs the technique, unless it needs a harder one before that.
fn first_need(technique: Technique, givens: &Grid) -> Option<(Step, Position)> {
    let mut position = Position::new(givens, Uniqueness::Proven);
    loop {
        // Even a full house is reached by way of hidden singles.
        let step = simplest_up_to(technique.max(Technique::HiddenSingle), &position)?;
        // Many direct steps only find a naked single the long way.
        let is_roundabout = step.technique.family() != Family::Singles
            && step.placements.iter().any(|placement| position.candidates.at(placement.cell).len() == 1);
        if step.technique == technique && !is_roundabout {
            return Some((step, position));
        }
        position.apply(&step);
    }
}

fn simplest_up_to(hardest: Technique, position: &Position) -> Option<Step> {
    Technique::ALL[..=hardest as usize].iter().find_map(|technique| technique.first(position))
}

/// The techniques on the path through a puzzle, from the simplest.
pub fn techniques_needed(givens: &Grid) -> Vec<Technique> {
    let uniqueness = match solve(givens) {
        Verdict::Unique(_) => Uniqueness::Proven,
        Verdict::Multiple(..) => Uniqueness::Unknown,
        Verdict::Invalid | Verdict::Unsolvable => return Vec::new(),
    };
    let used: Vec<_> = Path::new(Position::new(givens, uniqueness)).map(|step| step.technique).collect();
    Technique::ALL.iter().copied().filter(|technique| used.contains(technique)).collect()
}
