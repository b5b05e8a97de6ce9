//! Marking a practice answer.

use serde::{Deserialize, Serialize};

use super::situation::Situation;
use crate::explain::lists::{from_cells, in_cells};
use crate::explain::{ExplainedStep, explain};
use crate::grid::Candidate;
use crate::logic::forcing::Fact;
use crate::logic::{Step, Technique};
use crate::solve::{Verdict, solve};
use crate::text::{Argument, Message, msg, names};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Correctness {
    Right,
    PartlyRight,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgment {
    pub correctness: Correctness,
    pub text: Message,
    /// For a right answer, the instance that the player found.
    pub explanation: Option<ExplainedStep>,
}

impl Judgment {
    fn unexplained(correctness: Correctness, text: Message) -> Self {
        Self { correctness, text, explanation: None }
    }
}

/// Marks an answer to a practice position. Any instance of the technique counts.
pub fn judge(
    technique: Technique,
    situation: &Situation,
    placements: &[Candidate],
    eliminations: &[Candidate],
) -> Judgment {
    let Verdict::Unique(solution) = solve(&situation.grid) else {
        return Judgment::unexplained(Correctness::Wrong, msg!("judgment-not-unique"));
    };
    let answer: Vec<_> = facts(placements, eliminations).collect();
    if answer.is_empty() {
        return Judgment::unexplained(Correctness::Wrong, msg!("judgment-empty"));
    }
    let is_false = |fact: &Fact| (solution[fact.candidate.cell] == Some(fact.candidate.digit)) != fact.holds;
    let mistakes: Vec<_> = answer.iter().copied().filter(is_false).collect();
    if !mistakes.is_empty() {
        let (actions, placements, eliminations) = as_actions(&mistakes);
        return Judgment::unexplained(
            Correctness::Wrong,
            msg!("judgment-false", actions, placements, eliminations),
        );
    }
    judge_true_answer(technique, situation, &answer)
}

/// Whether a true answer is what the technique shows.
fn judge_true_answer(technique: Technique, situation: &Situation, answer: &[Fact]) -> Judgment {
    let position = situation.to_position();
    let instances = technique.all(&position);
    // Nested chains can prove whatever is true, and their finder lists only the likeliest.
    let proves_anything = technique == Technique::NestedForcingChain;
    let name = names::technique(technique);

    let is_shown = |fact: &Fact| instances.iter().flat_map(conclusions).any(|shown| shown == *fact);
    let unrelated: Vec<_> = answer.iter().copied().filter(|fact| !is_shown(fact)).collect();
    if !unrelated.is_empty() && !proves_anything {
        let correctness = if unrelated == answer { Correctness::Wrong } else { Correctness::PartlyRight };
        let (actions, placements, eliminations) = as_actions(&unrelated);
        let text = msg!("judgment-unrelated", actions, placements, eliminations, technique = name);
        return Judgment::unexplained(correctness, text);
    }

    let found = instances
        .iter()
        .filter(|step| conclusions(step).all(|fact| answer.contains(&fact)))
        .min_by_key(|step| answer.len().abs_diff(conclusions(step).count()));
    if found.is_none() && !proves_anything {
        return Judgment::unexplained(
            Correctness::PartlyRight,
            msg!("judgment-incomplete", technique = name),
        );
    }
    Judgment {
        correctness: Correctness::Right,
        text: msg!("judgment-right", technique = name),
        explanation: found.map(|step| explain(step, &position)),
    }
}

fn facts(placements: &[Candidate], eliminations: &[Candidate]) -> impl Iterator<Item = Fact> {
    placements.iter().copied().map(Fact::truth).chain(eliminations.iter().copied().map(Fact::falsehood))
}

fn conclusions(step: &Step) -> impl Iterator<Item = Fact> {
    facts(&step.placements, &step.eliminations)
}

/// For a message: the keyword for what the player did, then what they placed, and what they removed.
fn as_actions(facts: &[Fact]) -> (&'static str, Argument, Argument) {
    let those = |holds| -> Vec<_> {
        facts.iter().filter(|fact| fact.holds == holds).map(|fact| fact.candidate).collect()
    };
    let (placed, removed) = (those(true), those(false));
    let actions = match (&placed[..], &removed[..]) {
        (_, []) => "place",
        ([], _) => "remove",
        _ => "both",
    };
    (actions, in_cells(&placed), from_cells(&removed))
}
