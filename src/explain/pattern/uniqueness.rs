//! Deadly patterns, and the ways out of them.

use super::builder::PassageBuilder;
use crate::explain::lists::in_cells;
use crate::game::Role;
use crate::grid::{CellSet, DigitSet, HouseKind, HouseSet};
use crate::logic::Technique;
use crate::logic::patterns::subsets::Subset;
use crate::logic::patterns::uniqueness::{Deadly, Escape};
use crate::text::{all_of, msg, one_of};

pub fn deadly(passage: &mut PassageBuilder, deadly: &Deadly, escape: Escape) {
    // A grave takes in every empty cell, which is too many to show.
    let is_grave = passage.step.technique == Technique::Bug;
    let shown = if is_grave { deadly.guarded_cells() } else { deadly.cells };
    let digits: DigitSet =
        deadly.core(passage.candidates, shown).iter().map(|candidate| candidate.digit).collect();
    passage.say(if is_grave {
        msg!("deadly-grave", extras = in_cells(&deadly.guards))
    } else {
        msg!("deadly-swap", cells = all_of(shown), digits = all_of(digits))
    });
    passage.outline(shown);
    passage.mark_digits(shown, DigitSet::ALL, Role::Pattern);
    passage.mark(&deadly.guards, Role::Special);
    way_out(passage, deadly, escape, digits);
}

/// `swappable` has the digits of the pattern itself.
fn way_out(passage: &mut PassageBuilder, deadly: &Deadly, escape: Escape, swappable: DigitSet) {
    let guarded = deadly.guarded_cells();
    let some_guard_holds =
        msg!("deadly-way-out", cells = one_of(guarded), digits = one_of(deadly.guard_digits()));
    match escape {
        Escape::OneCell => passage.say(some_guard_holds),
        Escape::OneDigit => {
            passage.say(some_guard_holds);
            passage.say(msg!("deadly-one-digit"));
            passage.define_seeing();
        }
        Escape::Subset(Subset { house, cells, digits }) => {
            let size = digits.len();
            passage.say(some_guard_holds);
            passage.say(msg!("deadly-subset", cells = all_of(cells), size, house, digits = all_of(digits)));
            passage.tint([house]);
            passage.mark_digits(cells, digits, Role::Opposite);
        }
        Escape::Locked(digit, house) => {
            passage.say(some_guard_holds);
            passage.say(msg!("deadly-locked", digit, house));
            passage.tint([house]);
        }
        Escape::Crossed(digit) => {
            let other = all_of(swappable.without(digit));
            passage.say(msg!("deadly-crossed", digit, cells = all_of(guarded), other));
            passage.tint(lines_through(guarded));
        }
        Escape::Corner(digit, corner) => {
            let other = all_of(swappable.without(digit));
            let sides = deadly.cells & corner.peers();
            let opposite = all_of(deadly.cells.without(corner) - sides);
            passage.say(msg!("deadly-corner", corner, other, sides = all_of(sides), digit, opposite));
            passage.tint(lines_through(CellSet::of(corner)));
        }
    }
}

fn lines_through(cells: CellSet) -> HouseSet {
    cells.houses(HouseKind::Row) | cells.houses(HouseKind::Column)
}

pub fn avoidable(passage: &mut PassageBuilder, corners: CellSet) {
    let open = corners - passage.grid.filled();
    let digits = passage.grid.digits_in(corners);
    passage.say(msg!("avoidable-swap", cells = all_of(corners), digits = all_of(digits)));
    passage.outline(corners);
    if open.len() > 1 {
        let extras = passage.eliminated_digits();
        passage.say(msg!("deadly-way-out", cells = one_of(open), digits = one_of(extras)));
        passage.say(msg!("avoidable-one-digit"));
        passage.define_seeing();
        passage.mark_digits(open, digits, Role::Pattern);
        passage.mark_digits(open, extras, Role::Special);
    }
}
