//! A lesson: the frames of an example's own explanation, with frames before and after them.

use super::anatomy::Anatomy;
use super::clues::{clue, show_digit};
use super::frames::{last_drawing, section};
use super::pencil_marks::MarkedCellExample;
use super::positions::clear_position_for;
use super::practice::Lesson;
use super::singles::lead_up;
use crate::coach::Example;
use crate::course::{Guidance, Unit};
use crate::explain::Passage;
use crate::explain::lists::from_cells;
use crate::game::{Drawing, Role};
use crate::grid::{Candidate, CellSet};
use crate::logic::{Family, Position, Step, Technique};
use crate::puzzle::CoordSet;
use crate::text::{Argument, Message, msg, names};

/// The seed picks the example.
pub fn lesson(unit: Unit, seed: u64) -> Option<Lesson> {
    let Unit::Technique(technique) = unit else {
        return Some(MarkedCellExample::find(seed)?.lesson());
    };
    let (step, position) = clear_position_for(technique, seed)?;
    let example = Example::new(&step, &position);

    let outcome = last_drawing(&example.explanation.reasoning);
    let pattern = before_conclusion(&step, &position, &outcome);

    let opening = [names::technique_summary(technique)].into_iter().chain(terms(technique));
    let mut idea: Vec<_> = opening.map(|text| Passage::new(text, pattern.clone())).collect();
    idea.extend(lead_up(&step, &position, &outcome));
    idea.push(example.explanation.reasoning.clone());
    idea.push(Passage::new(names::lesson(technique), outcome.clone()));

    let given = clue(&step, &position, Guidance::Both);
    let spotting = vec![
        first_look(&step, &position),
        Passage::new(Message::sentences([msg!("spotting-here"), given.text]), given.drawing),
        Passage::new(names::spotting_check(technique), pattern),
        Passage::new(reward(&step), outcome),
    ];
    Some(Lesson { idea: section(example.board(), idea), spotting: section(example.board(), spotting) })
}

/// The explanation's own picture of the pattern, where its last frame has one.
fn before_conclusion(step: &Step, position: &Position, outcome: &Drawing) -> Drawing {
    if matches!(step.technique.family(), Family::Singles | Family::Forcing) {
        return Drawing { dims: true, ..Anatomy::of(step, position).drawing() };
    }
    let mut pattern = Drawing { focus: CoordSet::EMPTY, ..outcome.clone() };
    pattern.candidates.retain(|(_, role)| !matches!(role, Role::Placed | Role::Eliminated));
    pattern
}

/// The meanings of the special words in a technique's lesson.
pub(super) fn terms(technique: Technique) -> Vec<Message> {
    use Technique::*;

    let (line, seeing, strong) = (msg!("primer-line"), msg!("primer-seeing"), msg!("primer-strong-link"));
    match (technique.family(), technique) {
        (Family::Singles | Family::Intersections | Family::Subsets, _) => Vec::new(),
        (_, XWing) => Vec::new(),
        (_, Swordfish | Jellyfish) => vec![line],
        (_, FinnedXWing) => vec![msg!("primer-fin")],
        (Family::Fish, _) => vec![line, msg!("primer-fin")],
        (_, SueDeCoq) => vec![line, seeing],
        (_, Skyscraper) => vec![seeing],
        (_, TwoStringKite) => Vec::new(),
        (_, EmptyRectangle) => vec![line, strong],
        (Family::SingleDigit | Family::Colors, _) | (_, WWing) => vec![seeing, strong],
        (_, Bug) => Vec::new(),
        (_, UniqueRectangle2 | UniqueRectangle5) => vec![msg!("primer-swapping"), seeing],
        (Family::Uniqueness, _) => vec![msg!("primer-swapping")],
        (_, XChain | Aic | GroupedAic) => {
            vec![seeing, msg!("primer-chain-strong"), msg!("primer-chain-weak")]
        }
        (_, AlsXz | AlsXyWing | AlsChain | DeathBlossom) => vec![msg!("primer-almost-locked"), seeing],
        _ => vec![seeing],
    }
}

/// How the search begins, over a picture of what it takes in on this board.
fn first_look(step: &Step, position: &Position) -> Passage {
    use Technique::*;

    let (technique, anatomy) = (step.technique, Anatomy::of(step, position));
    let starts_at_pairs = matches!(technique, NakedPair | XyWing | WWing | RemotePair | XyChain | Aic)
        || (technique.family() == Family::Uniqueness && technique != AvoidableRectangle);
    let (caption, drawing) = match anatomy.digits.only() {
        Some(digit) if technique == HiddenSingle => {
            (msg!("spotting-copies", digit), show_digit(technique, digit, position))
        }
        Some(digit) => (msg!("spotting-places", digit), show_digit(technique, digit, position)),
        None if starts_at_pairs => {
            (msg!("spotting-pairs"), Drawing::outlining(position.candidates.cells_with_up_to(2)))
        }
        None => return Passage::new(names::spotting(technique), Drawing::default()),
    };
    Passage::new(Message::sentences([names::spotting(technique), caption]), drawing)
}

fn reward(step: &Step) -> Message {
    let technique = names::technique(step.technique);
    match step.placements.first() {
        Some(placement) => msg!("spotting-placed", technique, digit = placement.digit, cell = placement.cell),
        None => msg!("spotting-removed", technique, eliminations = struck(&step.eliminations)),
    }
}

fn struck(eliminations: &[Candidate]) -> Argument {
    let cells: CellSet = eliminations.iter().map(|candidate| candidate.cell).collect();
    Argument::phrase(cells, from_cells(eliminations), msg!("spotting-struck", count = eliminations.len()))
}
