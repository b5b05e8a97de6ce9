//! Almost locked sets, which are told as groups A, B, C and so on.

use super::builder::PassageBuilder;
use crate::game::Role;
use crate::grid::{CellSet, Digit, DigitSet};
use crate::logic::patterns::almost_locked::{Blossom, SetChain};
use crate::text::{Message, all_of, msg, one_of};

pub fn chain(passage: &mut PassageBuilder, SetChain { sets, links }: &SetChain) {
    introduce(passage, sets);
    if let ([a, b], [digits]) = (&sets[..], &links[..])
        && digits.len() > 1
    {
        doubly_linked(passage, *a, *b, *digits);
    } else {
        singly_linked(passage, sets, links);
    }
}

fn singly_linked(passage: &mut PassageBuilder, sets: &[CellSet], links: &[DigitSet]) {
    let eliminated = passage.eliminated_digits();
    let (first, last) = (letter(0), letter(links.len()));
    passage.say_as_part(msg!(
        "sets-start",
        group = first.clone(),
        link = all_of(links[0]),
        digits = all_of(eliminated)
    ));
    for (index, (pair, &link)) in sets.windows(2).zip(links).enumerate() {
        let (from, to) = (letter(index), letter(index + 1));
        let held = links.get(index + 1).copied().unwrap_or(eliminated);
        for digit in link {
            draw_link(passage, pair[0], pair[1], digit);
        }
        passage.say_as_part(msg!("sets-link", from, to, link = all_of(link), digits = all_of(held)));
        passage.define_seeing();
    }
    passage.say_as_part(msg!("sets-outcome", first, last, digits = all_of(eliminated)));
}

fn doubly_linked(passage: &mut PassageBuilder, a: CellSet, b: CellSet, links: DigitSet) {
    for link in links {
        draw_link(passage, a, b, link);
    }
    passage.say_as_part(msg!("sets-doubly-linked", links = one_of(links)));
    passage.define_seeing();
}

pub fn death_blossom(passage: &mut PassageBuilder, &Blossom { stem, ref petals, digit }: &Blossom) {
    let sets: Vec<_> = petals.iter().map(|&(_, cells)| cells).collect();
    introduce(passage, &sets);
    passage.outline(CellSet::of(stem));
    for (index, &(link, cells)) in petals.iter().enumerate() {
        draw_link(passage, CellSet::of(stem), cells, link);
        passage.say_as_part(msg!("blossom-petal", stem, link, group = letter(index), digit));
    }
    passage.say_as_part(msg!("blossom-outcome", stem, digit));
    passage.define_seeing();
}

/// Names the sets, and says what makes them almost locked.
fn introduce(passage: &mut PassageBuilder, sets: &[CellSet]) {
    let mut sentences = vec![msg!("sets-introduction")];
    for (index, &cells) in sets.iter().enumerate() {
        let digits = passage.candidates.digits_in(cells);
        sentences.push(msg!(
            "sets-group",
            group = letter(index),
            cells = all_of(cells),
            digits = all_of(digits)
        ));
        passage.outline(cells);
        passage.mark_digits(cells, digits, if index % 2 == 0 { Role::Pattern } else { Role::Opposite });
    }
    passage.say_as_part(Message::sentences(sentences));
}

fn draw_link(passage: &mut PassageBuilder, from: CellSet, to: CellSet, digit: Digit) {
    passage.mark_digit(from | to, digit, Role::Special);
    passage.weak_arrow((from, digit), (to, digit));
}

fn letter(index: usize) -> String {
    char::from(b'A' + (index % 26) as u8).to_string()
}
