//! The XY-Wing, the XYZ-Wing and the W-Wing. Larger wings are almost locked sets.

use super::builder::PassageBuilder;
use crate::game::Role;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::text::{all_of, msg, one_of};

pub fn with_pivot(passage: &mut PassageBuilder, pivot: Cell, pincers: [Cell; 2], digit: Digit) {
    let candidates = passage.candidates;
    passage.say(msg!("wing-pivot", pivot, digits = one_of(candidates.at(pivot))));
    for pincer in pincers {
        for link in candidates.at(pincer).without(digit) {
            passage.say(msg!("wing-pincer", link, pincer, digit));
            passage.weak_arrow((CellSet::of(pivot), link), (CellSet::of(pincer), link));
        }
    }
    let cells = CellSet::from_iter(pincers).with(pivot);
    passage.say(msg!("wing-outcome", cells = one_of(cells & candidates.cells_with(digit)), digit));
    passage.define_seeing();
    passage.outline(cells);
    passage.mark_digits(cells, DigitSet::ALL, Role::Opposite);
    passage.mark_digit(cells, digit, Role::Pattern);
}

pub fn w_wing(passage: &mut PassageBuilder, cells: CellSet, link: Digit, house: House) {
    let places = passage.candidates.places(link, house);
    let other = passage.candidates.digits_in(cells).without(link);
    passage.say(msg!(
        "w-wing",
        cells = all_of(cells),
        link,
        other = all_of(other),
        places = all_of(places),
        house
    ));
    passage.define_seeing();
    passage.tint([house]);
    passage.outline(cells);
    passage.mark_digits(cells, other, Role::Pattern);
    passage.mark_digit(cells, link, Role::Opposite);
    passage.mark_digit(places, link, Role::Special);
    for cell in cells {
        passage.weak_arrow((CellSet::of(cell), link), (places & cell.peers(), link));
    }
}
