//! Chains, link by link.

use super::builder::PassageBuilder;
use crate::game::{RingScheme, Role};
use crate::grid::{Candidate, CellSet, Digit};
use crate::logic::patterns::links::{Chain, Node, StrongLink};
use crate::text::{all_of, msg, one_of};

pub fn alternating(passage: &mut PassageBuilder, chain: &Chain) {
    let (first, last) = chain.ends();
    passage.label(first.cells);
    add_links(passage, chain);
    if first == last {
        passage.say(msg!("chain-contradiction", cells = one_of(first.cells), digit = first.digit));
    } else if chain.is_loop() {
        passage.weak_arrow(place_of(last), place_of(first));
        passage.say(msg!("chain-loop", cells = all_of(first.cells), digit = first.digit));
        passage.supposing = None;
        passage.say(msg!("chain-loop-either-way"));
        passage.mark(&passage.step.eliminations, Role::Eliminated);
        passage.say(msg!("chain-loop-effect"));
    } else {
        passage.supposing = None;
        either_end(passage, first, last);
    }
}

pub fn remote_pair(passage: &mut PassageBuilder, chain: &Chain) {
    let (first, last) = chain.ends();
    let trail: Vec<_> = chain.links.iter().flat_map(|link| link.on.cells).collect();
    // Each link joins the pair's two digits in one cell.
    let StrongLink { off, on, .. } = chain.links[0];
    let (one, other) = (off.digit.min(on.digit), off.digit.max(on.digit));
    passage.drawing.scheme = RingScheme::Teams;
    for link in &chain.links {
        passage.label(link.on.cells);
        passage.mark_digit(link.off.cells, link.off.digit, Role::Opposite);
        passage.mark_digit(link.on.cells, link.on.digit, Role::Pattern);
    }
    let cells = all_of(trail.iter().copied());
    passage.say_of(trail.into_iter().collect(), msg!("remote-pair-trail", cells, one, other));
    for pair in chain.links.windows(2) {
        passage.weak_arrow(place_of(pair[0].on), place_of(pair[1].off));
    }
    passage.say(msg!("remote-pair-turns"));
    passage.define_seeing();
    let ends = all_of(first.cells.iter().chain(last.cells));
    passage.say(msg!("remote-pair-ends", cells = ends, one, other));
    passage.say_seeing(CellSet::EMPTY, msg!("remote-pair-effect", one, other));
}

fn add_links(passage: &mut PassageBuilder, chain: &Chain) {
    let (first, last) = chain.ends();
    let (cells, digit) = (all_of(first.cells), first.digit);
    passage.drawing.scheme = RingScheme::Chain;
    passage.mark_digit(first.cells, digit, Role::Opposite);
    passage.say_of(first.cells, msg!("chain-suppose", cells = cells.clone(), digit));
    passage.supposing = Some(msg!("chain-supposing", cells, digit));
    for (index, &link) in chain.links.iter().enumerate() {
        if let Some(previous) = index.checked_sub(1) {
            add_false_end(passage, chain.links[previous].on, link.off);
        }
        // A loop has no far end.
        if link.on == last && !chain.is_loop() {
            passage.label(last.cells);
        }
        add_true_end(passage, link);
    }
}

/// A strong link's start, which is ruled out by the link before.
fn add_false_end(passage: &mut PassageBuilder, previous: Node, off: Node) {
    let (cells, digit) = (all_of(off.cells), off.digit);
    passage.mark_digit(off.cells, digit, Role::Opposite);
    passage.weak_arrow(place_of(previous), place_of(off));
    match (previous.cells | off.cells).common_houses().first() {
        Some(house) if previous.digit == digit => {
            passage.say_in(house, off.cells, msg!("chain-weak-in-house", cells, digit, house));
        }
        _ => passage.say_of(off.cells, msg!("chain-weak-in-cell", cells, digit, other = previous.digit)),
    }
}

fn add_true_end(passage: &mut PassageBuilder, StrongLink { off, on, house }: StrongLink) {
    let (cells, digit) = (one_of(on.cells), on.digit);
    passage.mark_digit(on.cells, digit, Role::Pattern);
    passage.strong_arrow(place_of(off), place_of(on));
    match house {
        Some(house) => passage.say_in(house, on.cells, msg!("chain-strong-in-house", cells, digit, house)),
        None => passage.say_of(on.cells, msg!("chain-strong-in-cell", cells, digit)),
    }
}

/// What follows from one end or the other being true.
fn either_end(passage: &mut PassageBuilder, first: Node, last: Node) {
    passage.say(msg!(
        "chain-either-end",
        first_cells = one_of(first.cells),
        first_digit = first.digit,
        last_cells = one_of(last.cells),
        last_digit = last.digit,
    ));
    if first.digit == last.digit {
        return passage.say_seeing(CellSet::EMPTY, msg!("chain-ends-alike", digit = first.digit));
    }
    for &Candidate { cell, digit } in &passage.step.eliminations {
        passage.say_seeing(CellSet::of(cell), msg!("chain-ends-differ", cell, digit));
    }
}

pub fn place_of(node: Node) -> (CellSet, Digit) {
    (node.cells, node.digit)
}
