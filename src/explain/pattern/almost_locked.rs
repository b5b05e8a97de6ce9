//! Almost locked sets, which are lettered A, B, C and so on.

use super::builder::PassageBuilder;
use crate::game::{Label, RingScheme, Role};
use crate::grid::{CellSet, Digit, DigitSet};
use crate::logic::patterns::almost_locked::{Blossom, SetChain};
use crate::text::{Argument, all_of, msg, one_of};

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
    let (eliminated, first) = (passage.eliminated_digits(), name(sets, 0));
    let start = msg!("sets-start", set = first.clone(), link = all_of(links[0]), digits = all_of(eliminated));
    passage.say_of(sets[0], start);
    for (index, (pair, &link)) in sets.windows(2).zip(links).enumerate() {
        let (from, to) = (name(sets, index), name(sets, index + 1));
        let held = links.get(index + 1).copied().unwrap_or(eliminated);
        for digit in link {
            draw_link(passage, pair[0], pair[1], digit);
        }
        passage.say_of(pair[0] | pair[1], msg!("sets-link", from, to = to.clone(), link = all_of(link)));
        passage.define_seeing();
        passage.supposing = Some(msg!("sets-supposing", set = first.clone(), link = all_of(links[0])));
        passage.say_of(pair[1], msg!("sets-link-effect", to, digits = all_of(held)));
    }
    passage.supposing = None;
    let (last, digits) = (name(sets, links.len()), all_of(eliminated));
    passage.say(msg!("sets-outcome", first, last, digits = digits.clone()));
    passage.say_seeing(CellSet::EMPTY, msg!("sets-effect", digits));
}

fn doubly_linked(passage: &mut PassageBuilder, a: CellSet, b: CellSet, links: DigitSet) {
    for link in links {
        draw_link(passage, a, b, link);
    }
    passage.say(msg!("sets-doubly-linked", links = one_of(links)));
    passage.define_seeing();
    passage.say(msg!("sets-doubly-locked"));
    passage.say_seeing(CellSet::EMPTY, msg!("sets-doubly-effect"));
}

pub fn death_blossom(passage: &mut PassageBuilder, &Blossom { stem, ref petals, digit }: &Blossom) {
    let (sets, focus): (Vec<_>, _) = (petals.iter().map(|&(_, cells)| cells).collect(), CellSet::of(stem));
    introduce(passage, &sets);
    passage.outline(focus);
    passage.mark_digits(focus, DigitSet::ALL, Role::Special);
    passage.say_of(focus, msg!("blossom-stem", stem, digits = one_of(passage.candidates.at(stem))));
    for (index, &(link, cells)) in petals.iter().enumerate() {
        draw_link(passage, focus, cells, link);
        passage.say_of(focus, msg!("blossom-petal", stem, link, set = name(&sets, index), digit));
    }
    passage.say_seeing(focus, msg!("blossom-outcome", stem, digit));
}

/// Letters the sets, and says what makes them almost locked.
fn introduce(passage: &mut PassageBuilder, sets: &[CellSet]) {
    passage.drawing.scheme = RingScheme::Sets;
    for (index, &cells) in sets.iter().enumerate() {
        let (digits, letter) = (passage.candidates.digits_in(cells), Label::letter(index));
        passage.drawing.labels.push(Label { cells: cells.into(), letter });
        passage.mark_digits(cells, digits, Role::Pattern);
        let listed = msg!("sets-name-listed", letter = letter.to_string(), cells = all_of(cells));
        let set = Argument::phrase(cells, listed, msg!("sets-name", letter = letter.to_string()));
        passage.say_of(cells, msg!("sets-group", set, size = cells.len(), digits = all_of(digits)));
    }
    passage.say(msg!("sets-rule"));
}

fn draw_link(passage: &mut PassageBuilder, from: CellSet, to: CellSet, digit: Digit) {
    passage.mark_digit(from | to, digit, Role::Special);
    passage.weak_arrow((from, digit), (to, digit));
}

fn name(sets: &[CellSet], index: usize) -> Argument {
    let name = msg!("sets-name", letter = Label::letter(index).to_string());
    Argument::phrase(sets[index], name.clone(), name)
}
