use crate::explain::{Passage, explain, text};
use crate::game::Role;
use crate::logic::patterns::tests::{cases, hard_positions};
use crate::logic::{Family, Position, Step, Technique};
use crate::text::english;
use crate::text::testing::say;

fn assert_well_made(passage: &Passage, position: &Position) {
    let Passage { text, drawing, parts } = passage;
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
    assert_eq!(explanation.reasoning.text, text(step, position));
    // The engine's catalog is enough for the reasoning.
    let reasoning = english().format(&explanation.reasoning.text);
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
fn a_chain_is_told_link_by_link() {
    let position = cases().find(|case| case.technique == Technique::Skyscraper).unwrap().position;
    let parts = explain(&Technique::Skyscraper.first(&position).unwrap(), &position).reasoning.parts;
    let texts: Vec<_> = parts.iter().map(|part| say(&part.text)).collect();
    assert_eq!(
        parts
            .iter()
            .zip(&texts)
            .map(|(part, text)| (part.drawing.arrows.len(), text.as_str()))
            .collect::<Vec<_>>()[..4],
        [
            (0, "Suppose r5c5 is not 5."),
            (1, "Then r5c1 is 5, as 5 has no other place in row 5."),
            (2, "Then r1c1 is not 5, as column 1 has its 5 already."),
            (3, "Then r1c4 is 5, as 5 has no other place in row 1."),
        ]
    );
}
