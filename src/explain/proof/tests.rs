use super::*;
use crate::explain::Passage;
use crate::game::{Drawing, Role};
use crate::logic::forcing::Proof;
use crate::logic::forcing::tests::*;
use crate::logic::path::simplest_step;
use crate::logic::{Finder, Position, Uniqueness, forcing};
use crate::text::english;

fn told(finder: Finder, limits: &str, target: &str) -> String {
    let position = sketch(limits);
    let step = step_against(target, finder, &position).unwrap();
    english().format(&text(proof_of(&step).unwrap(), &position))
}

#[test]
fn a_contradiction_is_told_link_by_link() {
    assert_eq!(
        told(forcing::nishio, SKYSCRAPER, "(1)r2c6"),
        "r2c6 cannot be 1: that would force moves that end in a contradiction at r4c1. \
         Suppose r2c6 is 1. \
         Then the 1 of row 1 cannot go in r1c5 (box 2 has 1 at r2c6), so it must go in r1c1. \
         Then the 1 of row 4 cannot go in r4c6 (column 6 has 1 at r2c6), so it must go in r4c1. \
         Now r4c1 is 1, yet it cannot be 1 (column 1 has 1 at r1c1). That is impossible, so r2c6 is not 1."
    );
}

#[test]
fn cases_are_told_one_by_one() {
    let text = told(forcing::cell_chains, THREE_CASES, "(4)r5c5");
    let opening = "r1c1 must be 1, 2 or 3. In each case, the moves that this forces show that r5c5 is not 4. \
        [Case 1: if r1c1 is 1, then r5c5 is not 4. Suppose r1c1 is 1. \
        Then r1c5 cannot be 1 (row 1 has 1 at r1c1), so it must be 4. \
        Then r5c5 is not 4 (column 5 has 4 at r1c5).] \
        [Case 2: ";
    assert!(text.starts_with(opening) && text.contains("[Case 3: if r1c1 is 3"), "{text}");
}

#[test]
fn a_pattern_inside_a_chain_is_spelled_out() {
    let text = told(forcing::dynamic_chains, NAKED_TRIPLE, "(1)r1c9");
    let pair = "Then r1c1 cannot be 1 (row 1 has 1 at r1c9), so it must be 2 or 3. \
        Then r1c4 cannot be 1 (row 1 has 1 at r1c9), so it must be 2 or 3. \
        This pair of cells uses up the 2 and the 3 of row 1, so r1c7 is not 3. \
        For the same reason, r1c7 is not 2.";
    assert!(text.contains(pair), "{text}");
}

/// Checks a passage and its parts, and gives their depth.
fn assert_well_formed(passage: &Passage, position: &Position) -> usize {
    let Drawing { candidates, arrows, .. } = &passage.drawing;
    let text = english().format(&passage.text);
    assert!(text.ends_with('.') && !candidates.is_empty(), "{text}");
    assert!(
        candidates
            .iter()
            .all(|&(candidate, _)| position.candidates.contains(candidate.to_classic().unwrap()))
    );
    let is_marked = |end| candidates.iter().any(|&(candidate, _)| candidate == end);
    assert!(arrows.iter().all(|arrow| is_marked(arrow.from) && is_marked(arrow.to)), "{text}");
    1 + passage.parts.iter().map(|part| assert_well_formed(part, position)).max().unwrap_or(0)
}

#[test]
fn every_part_of_every_proof_has_words_and_a_picture() {
    let mut position = Position::new(&FIENDISH.parse().unwrap(), Uniqueness::Proven);
    let mut deepest = 0;
    while let Some(next) = simplest_step(&position) {
        let nested = proof_of(&next).map(|_| steps_of(forcing::nested_chains, &position));
        for step in nested.iter().flatten().chain([&next]) {
            let Some(proof) = proof_of(step) else { continue };
            let reasoning = reasoning(proof, &position);
            assert!(pointer(proof).drawing.candidates.is_empty(), "a pointer gives nothing away");
            let role = if step.placements.is_empty() { Role::Eliminated } else { Role::Placed };
            assert_eq!(
                reasoning.drawing.candidates.last(),
                Some(&(proof.conclusion().candidate.into(), role))
            );
            deepest = deepest.max(assert_well_formed(&reasoning, &position));
        }
        position.apply(&next);
    }
    assert!(deepest >= 3, "lemmas have parts of their own");
}

/// A passage's claim, and the words of its first and last parts.
fn in_brief(Passage { text, parts, .. }: &Passage) -> String {
    [text, &parts[0].text, &parts[parts.len() - 1].text].map(|text| english().format(text)).join("\n  ")
}

#[test]
fn wording_of_lemmas() {
    let mut position = Position::new(&INKALA.parse().unwrap(), Uniqueness::Proven);
    let mut lemmas = Vec::new();
    while let Some(step) = simplest_step(&position) {
        if let Some(proof @ Proof::Contradiction(_)) = proof_of(&step) {
            let links = reasoning(proof, &position).parts;
            lemmas.extend(links.iter().filter(|link| !link.parts.is_empty()).map(in_brief));
        }
        position.apply(&step);
    }
    let first_with = |opening| lemmas.iter().find(|lemma| lemma.starts_with(opening)).unwrap().as_str();
    insta::assert_snapshot!(["If", "Keep supposing"].map(first_with).join("\n"));
}
