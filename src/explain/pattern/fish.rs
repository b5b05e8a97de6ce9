//! Fish, with or without fins.

use super::builder::PassageBuilder;
use crate::explain::lists::kind_and_numbers;
use crate::game::{RingScheme, Role};
use crate::grid::{CellSet, HouseSet};
use crate::logic::patterns::fish::Fish;
use crate::text::{Argument, all_of, msg};

pub fn fish(passage: &mut PassageBuilder, Fish { digit, base, cover, fins }: Fish) {
    let (size, bases, covers) = (base.len(), lines(base, true), lines(cover, false));
    let places = base.cells() & passage.candidates.cells_with(digit);
    passage.drawing.scheme = RingScheme::Fins;
    passage.tint(base);
    passage.mark_digit(places, digit, Role::Pattern);
    passage.say_of(places, msg!("fish-places", digit, bases = bases.clone(), cells = all_of(places)));
    passage.cover(cover);
    if fins.is_empty() {
        passage.say(msg!("fish-aligned", size, covers = covers.clone()));
        if let [top_left, top_right, bottom_left, bottom_right] = Vec::from_iter(places)[..]
            && size == 2
        {
            let [one, other] = [[top_left, bottom_right], [top_right, bottom_left]].map(CellSet::from_iter);
            passage.say_of(one, msg!("fish-one-diagonal", digit, bases, cells = all_of(one)));
            passage.say_of(other, msg!("fish-other-diagonal", cells = all_of(other)));
            passage.say(msg!("fish-corners-effect", digit, covers));
        } else {
            passage.say(msg!("fish-one-each", digit, bases));
            passage.say(msg!("fish-effect", digit, size, covers));
        }
        return;
    }
    passage.mark_digit(fins, digit, Role::Special);
    passage.say_of(fins, msg!("fish-aligned-but-fin", covers = covers.clone(), fins = all_of(fins)));
    passage.say(msg!("fish-without-fin", digit, bases, covers = covers.clone()));
    passage.say_of(fins, msg!("fish-with-fin", digit));
    passage.mark(&passage.step.eliminations, Role::Eliminated);
    passage.say(msg!("fish-either-way", digit, covers));
}

/// "rows 2 and 5", or "the yellow rows".
pub fn lines(lines: HouseSet, is_base: bool) -> Argument {
    let (kind, numbers) = kind_and_numbers(lines);
    let short = if is_base { msg!("fish-yellow-lines", kind) } else { msg!("fish-green-lines", kind) };
    Argument::phrase(lines, msg!("fish-lines", kind, numbers), short)
}
