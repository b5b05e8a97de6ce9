//! Drills, and the placement's questions.

use super::anatomy::Anatomy;
use super::clues::clue;
use super::frames::focusing;
use super::pencil_marks::MarkedCellExample;
use super::positions::position_for;
use super::practice::{AnswerKind, Practice};
use crate::coach::Example;
use crate::course::{Guidance, Unit};
use crate::explain::Passage;
use crate::game::Drawing;
use crate::generate::SeededRng;
use crate::grid::{Candidate, CellSet};
use crate::logic::path::step_up_to;
use crate::logic::{Position, Step, Technique};
use crate::text::{Message, all_of, msg, names};

pub fn practice(unit: Unit, guidance: Guidance, seed: u64) -> Option<Practice> {
    let Unit::Technique(technique) = unit else {
        return Some(MarkedCellExample::find(seed)?.drill(guidance));
    };
    let (mut step, position) = position_for(technique, seed)?;
    if technique == Technique::HiddenSingle {
        // The first is always in a box, and rows and columns need practice too.
        step = SeededRng::new(seed).shuffled(technique.all(&position)).pop()?;
    }

    let (name, given) = (names::technique(technique), clue(&step, &position, guidance));
    let order = if step.placements.is_empty() {
        msg!("task-strike", technique = name)
    } else {
        msg!("task-place", technique = name)
    };
    let mut sentences = vec![order];
    sentences.extend((guidance != Guidance::Nothing).then_some(given.text));
    if let Some(simplest) = step_up_to(technique, &position).filter(|it| it.technique != technique) {
        sentences.push(msg!("task-simpler-move", technique = names::technique(simplest.technique)));
    }

    let mut hints =
        Vec::from_iter((guidance != Guidance::Both).then(|| clue(&step, &position, Guidance::Both)));
    hints.push(Passage::new(
        msg!("drill-hint-pattern", places = !step.placements.is_empty()),
        Anatomy::of(&step, &position).drawing(),
    ));
    Some(posed(&step, &position, Passage::new(Message::sentences(sentences), given.drawing), hints))
}

/// A drill that takes seconds for one who knows the technique: the pattern is shown, and one conclusion will do.
pub fn placement_question(technique: Technique, seed: u64) -> Option<Practice> {
    let (step, position) = position_for(technique, seed)?;
    let name = names::technique(technique);
    let (anatomy, places) = (Anatomy::of(&step, &position), step.placements.first());
    // A single's pattern is only the digits around it, which would hide where to look.
    let task = match (technique, places) {
        (Technique::NakedSingle, Some(&Candidate { cell, .. })) => {
            let drawing = Drawing { tinted: CellSet::of(cell).into(), ..focusing(CellSet::of(cell)) };
            Passage::new(msg!("question-cell", technique = name, cell), drawing)
        }
        (Technique::HiddenSingle, Some(&Candidate { digit, .. })) => {
            let text = msg!("question-house", technique = name, digit, house = all_of(anatomy.houses));
            Passage::new(text, Drawing { tinted: anatomy.houses.into(), ..Drawing::default() })
        }
        (_, Some(_)) => Passage::new(msg!("question-place", technique = name), anatomy.drawing()),
        (_, None) => Passage::new(msg!("question-strike", technique = name), anatomy.drawing()),
    };
    let kind = if places.is_some() { AnswerKind::Place } else { AnswerKind::StrikeOne };
    Some(Practice { kind, ..posed(&step, &position, task, Vec::new()) })
}

fn posed(step: &Step, position: &Position, task: Passage, mut hints: Vec<Passage>) -> Practice {
    let example = Example::new(step, position);
    let board = example.board();
    hints.push(example.explanation.reasoning);
    let kind = if step.placements.is_empty() { AnswerKind::Strike } else { AnswerKind::Place };
    Practice { unit: step.technique.into(), kind, situation: example.situation, board, task, hints }
}
