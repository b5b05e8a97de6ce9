//! Chains, link by link.

use super::builder::PassageBuilder;
use crate::game::Role;
use crate::grid::{Candidate, CellSet, Digit};
use crate::logic::patterns::links::{Chain, Node, StrongLink};
use crate::puzzle::CoordSet;
use crate::text::{Message, all_of, msg, one_of};

/// A longer chain keeps the reason for each link in its parts, and only lists the links in its text.
const TOLD_IN_FULL: usize = 3;

pub fn alternating(passage: &mut PassageBuilder, chain: &Chain) {
    add_links(passage, chain);
    if chain.links.len() <= TOLD_IN_FULL {
        passage.say_parts();
    } else {
        list_links(passage, chain);
    }

    let (first, last) = chain.ends();
    if first == last {
        passage.say_as_part(msg!("chain-contradiction", cells = one_of(first.cells), digit = first.digit));
    } else if chain.is_loop() {
        passage.weak_arrow(place_of(last), place_of(first));
        // A loop has no ends to outline.
        passage.drawing.outlined = CoordSet::EMPTY;
        passage.say_as_part(msg!("chain-loop", cells = all_of(first.cells), digit = first.digit));
    } else {
        either_end(passage, first, last);
    }
}

pub fn remote_pair(passage: &mut PassageBuilder, chain: &Chain) {
    let (first, last) = chain.ends();
    let trail = all_of(chain.links.iter().flat_map(|link| link.on.cells));
    // Each link joins the pair's two digits in one cell.
    let StrongLink { off, on, .. } = chain.links[0];
    let (one, other) = (off.digit.min(on.digit), off.digit.max(on.digit));
    passage.say(msg!("remote-pair-trail", cells = trail, one, other));
    passage.define_seeing();
    add_links(passage, chain);
    passage.say_as_part(msg!("remote-pair-ends", cells = all_of(first.cells | last.cells), one, other));
}

/// Draws the chain, and makes a part of each link.
fn add_links(passage: &mut PassageBuilder, chain: &Chain) {
    let mut previous = None;
    for &link in &chain.links {
        add_false_end(passage, previous, link.off);
        add_true_end(passage, link);
        previous = Some(link.on);
    }
    let (first, last) = chain.ends();
    passage.outline(first.cells | last.cells);
    if chain.links.len() <= TOLD_IN_FULL {
        passage.tint(chain.links.iter().filter_map(|link| link.house));
    }
}

/// A strong link's start, which is supposed false or is ruled out by the link before.
fn add_false_end(passage: &mut PassageBuilder, previous: Option<Node>, off: Node) {
    let (cells, digit) = (all_of(off.cells), off.digit);
    passage.mark_digit(off.cells, digit, Role::Opposite);
    let Some(previous) = previous else {
        passage.add_part(msg!("chain-suppose", cells, digit));
        return;
    };
    passage.weak_arrow(place_of(previous), place_of(off));
    passage.add_part(match (previous.cells | off.cells).common_houses().first() {
        Some(house) if previous.digit == digit => msg!("chain-weak-in-house", cells, digit, house),
        _ => msg!("chain-weak-in-cell", cells, digit),
    });
}

fn add_true_end(passage: &mut PassageBuilder, StrongLink { off, on, house }: StrongLink) {
    let (cells, digit) = (one_of(on.cells), on.digit);
    passage.mark_digit(on.cells, digit, Role::Pattern);
    passage.strong_arrow(place_of(off), place_of(on));
    if let Some(house) = house {
        // The house is tinted for this part alone.
        passage.tint([house]);
        passage.add_part(msg!("chain-strong-in-house", cells, digit, house));
        passage.drawing.tinted = CoordSet::EMPTY;
    } else {
        passage.add_part(msg!("chain-strong-in-cell", cells, digit));
    }
}

fn list_links(passage: &mut PassageBuilder, chain: &Chain) {
    for (index, StrongLink { off, on, .. }) in chain.links.iter().enumerate() {
        let (off_cells, off_digit) = (all_of(off.cells), off.digit);
        let (on_cells, on_digit) = (one_of(on.cells), on.digit);
        passage.say(if index == 0 {
            msg!("chain-first-link", off_cells, off_digit, on_cells, on_digit)
        } else {
            msg!("chain-next-link", off_cells, off_digit, on_cells, on_digit)
        });
    }
}

/// What follows from one end or the other being true.
fn either_end(passage: &mut PassageBuilder, first: Node, last: Node) {
    let mut sentences = vec![msg!(
        "chain-either-end",
        first_cells = one_of(first.cells),
        first_digit = first.digit,
        last_cells = one_of(last.cells),
        last_digit = last.digit,
    )];
    if first.digit == last.digit {
        sentences.push(msg!("chain-ends-alike", digit = first.digit));
    } else {
        for &Candidate { cell, digit } in &passage.step.eliminations {
            sentences.push(msg!("chain-ends-differ", cell, digit));
        }
    }
    passage.say_as_part(Message::sentences(sentences));
    passage.define_seeing();
}

fn place_of(node: Node) -> (CellSet, Digit) {
    (node.cells, node.digit)
}
