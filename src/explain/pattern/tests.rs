use crate::explain::{Passage, explain, text};
use crate::game::Role;
use crate::generate::sample;
use crate::grid::CellSet;
use crate::logic::patterns::tests::{cases, hard_positions};
use crate::logic::{Family, Position, Step, Technique, Uniqueness};
use crate::text::english;
use crate::text::testing::{say, say_beside};

fn assert_well_made(passage: &Passage, position: &Position) {
    let Passage { text, drawing, parts, .. } = passage;
    let seen = say_beside(text, drawing);
    let is_pointer = drawing.candidates.is_empty();
    assert!(seen.starts_with(char::is_uppercase), "{seen}");
    assert!(is_pointer || seen.matches(". ").count() < 2, "more than two sentences: {seen}");
    let text = say(text);
    assert!(text.starts_with(char::is_uppercase) && text.ends_with(['.', '?']), "{text}");
    assert!(!["  ", " .", " ,", "()"].iter().any(|gap| text.contains(gap)), "{text}");
    let linked = drawing.arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]);
    let mut drawn = drawing.candidates.iter().map(|&(candidate, _)| candidate).chain(linked);
    assert!(drawn.all(|candidate| position.candidates.contains(candidate.to_classic().unwrap())), "{text}");
    parts.iter().for_each(|part| assert_well_made(part, position));
}

fn assert_well_told(step: &Step, position: &Position) {
    let explanation = explain(step, position);
    assert_well_made(&explanation.pointer, position);
    assert_well_made(&explanation.reasoning, position);
    assert!(explanation.pointer.drawing.candidates.is_empty());
    // The engine's catalog is enough for the reasoning.
    let reasoning = english().format(&text(step, position));
    for (changes, role) in [(&step.placements, Role::Placed), (&step.eliminations, Role::Eliminated)] {
        for &change in changes {
            assert!(explanation.reasoning.drawing.candidates.contains(&(change.into(), role)));
            assert!(reasoning.contains(&change.cell.to_string()));
        }
    }
}

#[test]
fn every_step_has_whole_sentences_and_draws_only_what_is_there() {
    let drawn = cases().map(|case| case.position);
    for position in drawn.chain(hard_positions(10).into_iter().map(|(position, _)| position)) {
        for technique in Technique::ALL.iter().filter(|technique| technique.family() != Family::Forcing) {
            technique.all(&position).iter().take(20).for_each(|step| assert_well_told(step, &position));
        }
    }
}

#[test]
fn a_skyscraper_is_told_as_its_shape() {
    let position = cases().find(|case| case.technique == Technique::Skyscraper).unwrap().position;
    let parts = explain(&Technique::Skyscraper.first(&position).unwrap(), &position).reasoning.parts;
    let texts: Vec<_> = parts.iter().map(|part| say_beside(&part.text, &part.drawing)).collect();
    assert_eq!(
        parts
            .iter()
            .zip(&texts)
            .map(|(part, text)| (part.drawing.arrows.len(), text.as_str()))
            .collect::<Vec<_>>()[..4],
        [
            (1, "In the yellow row, only these cells can hold 5. They make one tower."),
            (2, "In the green row, only these cells can hold 5. They make the other tower."),
            (3, "The towers stand on these cells, which share column 1, so at most one foot is 5."),
            (3, "So at least one tower has its 5 at the top, in cell A or cell B."),
        ]
    );
}

#[test]
fn a_single_is_one_frame_and_each_line_runs_from_a_blocker_to_a_cell_that_it_rules_out() {
    let mut lines = 0;
    for seed in 0..20 {
        let position = Position::new(&sample(seed).0, Uniqueness::Proven);
        for step in Technique::HiddenSingle.all(&position) {
            let (Passage { drawing, parts, .. }, answer) =
                (explain(&step, &position).reasoning, step.placements[0]);
            let others = (drawing.tinted.classic_cells() - position.grid.filled()).without(answer.cell);
            assert_eq!((parts.len(), drawing.crossed.classic_cells()), (0, others));
            let mut reached = CellSet::EMPTY;
            for beam in &drawing.beams {
                let [from, to] = [beam.from, beam.to].map(|coord| coord.to_classic().unwrap());
                assert!(position.grid[from] == Some(answer.digit) && from.sees(to) && others.contains(to));
                reached |= from.peers();
                lines += 1;
            }
            assert!(others.is_subset_of(reached));
        }
    }
    assert!(lines > 0);
}
