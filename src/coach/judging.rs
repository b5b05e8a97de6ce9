//! Marking a practice answer.

use super::{Judgment, Outcome, Scene};
use crate::explain::{self as words, phrases::by_cell};
use crate::grid::{Candidate, Cell, CellSet};
use crate::logic::{Position, Step, Technique, Uniqueness};
use crate::solve::{Verdict, solve};

/// A placement (`true`) or an elimination (`false`).
type Claim = (Candidate, bool);

/// Marks an answer to a practice position. Any instance of the technique counts.
pub fn judge(
    technique: Technique,
    scene: &Scene,
    placements: &[Candidate],
    eliminations: &[Candidate],
) -> Judgment {
    let Verdict::Unique(solution) = solve(&scene.grid) else {
        return remark(Outcome::Wrong, "This position does not have exactly one solution.".into());
    };
    let answer: Vec<_> = claims(placements, eliminations).collect();
    if answer.is_empty() {
        return remark(Outcome::Wrong, "Nothing has been placed or struck yet.".into());
    }
    let is_false = |&(candidate, holds): &Claim| (solution[candidate.cell] == Some(candidate.digit)) != holds;
    if answer.iter().any(is_false) {
        return remark(
            Outcome::Wrong,
            format!("Not quite: it is a mistake to {}.", in_words(&answer, &is_false)),
        );
    }

    let (position, name) = (position_of(scene), technique.name());
    let instances = technique.all(&position);
    let is_stray = |claim: &Claim| !instances.iter().any(|step| claims_of(step).any(|made| made == *claim));
    let is_complete = |step: &&Step| claims_of(step).all(|claim| answer.contains(&claim));
    // Nested chains can prove whatever is true, and their finder lists only the likeliest.
    if technique != Technique::NestedForcingChain && answer.iter().any(is_stray) {
        let outcome = if answer.iter().all(is_stray) { Outcome::Wrong } else { Outcome::PartlyRight };
        let strays = in_words(&answer, &is_stray);
        return remark(outcome, format!("It does no harm to {strays}, but no {name} here shows that."));
    }
    let found = instances
        .iter()
        .filter(is_complete)
        .min_by_key(|step| answer.len().abs_diff(claims_of(step).count()));
    if found.is_none() && technique != Technique::NestedForcingChain {
        return remark(Outcome::PartlyRight, format!("Right so far, but the same {name} removes more."));
    }
    Judgment {
        outcome: Outcome::Right,
        text: format!("Right: the {name} shows exactly that."),
        explanation: found.map(|step| words::explain(step, &position)),
    }
}

fn remark(outcome: Outcome, text: String) -> Judgment {
    Judgment { outcome, text, explanation: None }
}

fn claims(placements: &[Candidate], eliminations: &[Candidate]) -> impl Iterator<Item = Claim> {
    placements.iter().map(|&placed| (placed, true)).chain(eliminations.iter().map(|&struck| (struck, false)))
}

fn claims_of(step: &Step) -> impl Iterator<Item = Claim> {
    claims(&step.placements, &step.eliminations)
}

/// The chosen claims as actions, such as "place 5 in r1c1 and to remove 2 from r3c3".
fn in_words(answer: &[Claim], is_chosen: &dyn Fn(&Claim) -> bool) -> String {
    let actions = [(true, "place", "in"), (false, "remove", "from")].into_iter().filter_map(
        |(holds, verb, preposition)| {
            let chosen: Vec<_> = answer
                .iter()
                .filter(|claim| claim.1 == holds && is_chosen(claim))
                .map(|claim| claim.0)
                .collect();
            (!chosen.is_empty()).then(|| format!("{verb} {}", by_cell(&chosen, preposition)))
        },
    );
    actions.collect::<Vec<_>>().join(" and to ")
}

pub(super) fn position_of(scene: &Scene) -> Position {
    let mut position =
        Position { givens: scene.givens.filled(), ..Position::new(&scene.grid, Uniqueness::Proven) };
    for cell in Cell::all() {
        for gone in position.candidates.among(CellSet::of(cell), !scene.candidates_at(cell)) {
            position.candidates.remove(gone);
        }
    }
    position
}
