//! The XY-Wing, the XYZ-Wing and the W-Wing. Larger wings are almost locked sets.

use super::builder::PassageBuilder;
use crate::game::{RingScheme, Role};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::text::{all_of, msg, one_of};

pub fn with_pivot(passage: &mut PassageBuilder, pivot: Cell, pincers: [Cell; 2], digit: Digit) {
    let (candidates, cells) = (passage.candidates, CellSet::from_iter(pincers).with(pivot));
    passage.drawing.scheme = RingScheme::Wing;
    for cell in [pivot, pincers[0], pincers[1]] {
        passage.label(CellSet::of(cell));
    }
    passage.mark_digits(cells, DigitSet::ALL, Role::Special);
    passage.mark_digit(cells, digit, Role::Pattern);
    let digits = one_of(candidates.at(pivot));
    passage.say_of(CellSet::of(pivot), msg!("wing-pivot", pivot, digits, pincers = all_of(pincers)));
    passage.define_seeing();
    for pincer in pincers {
        for link in candidates.at(pincer).without(digit) {
            passage.weak_arrow((CellSet::of(pivot), link), (CellSet::of(pincer), link));
            passage.say_of(CellSet::of(pincer), msg!("wing-pincer", pivot, link, pincer, digit));
        }
    }
    let holders =
        [pivot, pincers[0], pincers[1]].into_iter().filter(|&cell| candidates.at(cell).contains(digit));
    passage.say_seeing(CellSet::EMPTY, msg!("wing-outcome", cells = one_of(holders), digit));
}

pub fn w_wing(passage: &mut PassageBuilder, cells: CellSet, link: Digit, house: House) {
    let places = passage.candidates.places(link, house);
    let others = passage.candidates.digits_in(cells).without(link);
    passage.drawing.scheme = RingScheme::Wing;
    for cell in cells {
        passage.label(CellSet::of(cell));
    }
    passage.mark_digits(cells, others, Role::Pattern);
    passage.mark_digit(cells, link, Role::Special);
    passage.say(msg!("w-wing-twins", cells = all_of(cells), link, other = all_of(others)));
    passage.tint([house]);
    passage.mark_digit(places, link, Role::Special);
    passage.say_of(places, msg!("only-places", house, digit = link, cells = all_of(places)));
    for cell in cells {
        passage.weak_arrow((CellSet::of(cell), link), (places & cell.peers(), link));
    }
    passage.say(msg!("w-wing-not-both", link, house));
    passage.say_seeing(CellSet::EMPTY, msg!("w-wing-outcome", cells = one_of(cells), other = all_of(others)));
}
