//! Deadly patterns, and the ways out of them.

use super::builder::PassageBuilder;
use crate::explain::lists::in_cells;
use crate::game::{RingScheme, Role};
use crate::grid::{CellSet, DigitSet, HouseKind, HouseSet};
use crate::logic::Technique;
use crate::logic::patterns::subsets::Subset;
use crate::logic::patterns::uniqueness::{Deadly, Escape};
use crate::text::{Argument, all_of, msg, one_of};

pub fn deadly(passage: &mut PassageBuilder, deadly: &Deadly, escape: Escape) {
    // A grave takes in every empty cell, which is too many to show.
    let is_grave = passage.step.technique == Technique::Bug;
    let shown = if is_grave { deadly.guarded_cells() } else { deadly.cells };
    let digits: DigitSet =
        deadly.core(passage.candidates, shown).iter().map(|candidate| candidate.digit).collect();
    passage.drawing.scheme = RingScheme::Extras;
    passage.outline(shown);
    passage.mark_digits(shown, DigitSet::ALL, Role::Pattern);
    passage.mark(&deadly.guards, Role::Special);
    if is_grave {
        let short = msg!("deadly-extras-shown", count = deadly.guards.len());
        let extras = Argument::phrase(shown, msg!("deadly-extras", extras = in_cells(&deadly.guards)), short);
        passage.say_of(shown, msg!("deadly-grave", extras));
        passage.say(msg!("deadly-grave-solutions"));
    } else {
        passage.say_of(shown, msg!("deadly-shape", cells = all_of(shown), digits = all_of(digits)));
        passage.say(msg!("deadly-swap", digits = all_of(digits)));
    }
    way_out(passage, deadly, escape, digits);
}

/// `swappable` has the digits of the pattern itself.
fn way_out(passage: &mut PassageBuilder, deadly: &Deadly, escape: Escape, swappable: DigitSet) {
    let guarded = deadly.guarded_cells();
    let some_guard_holds =
        msg!("deadly-way-out", cells = one_of(guarded), digits = one_of(deadly.guard_digits()));
    match escape {
        Escape::OneCell => passage.say_of(guarded, some_guard_holds),
        Escape::OneDigit => {
            passage.say_of(guarded, some_guard_holds);
            passage.say_seeing(guarded, msg!("deadly-one-digit"));
        }
        Escape::Subset(Subset { house, cells, digits }) => {
            passage.say_of(guarded, some_guard_holds);
            passage.tint([house]);
            passage.mark_digits(cells, digits, Role::Opposite);
            let (size, digits) = (digits.len(), all_of(digits));
            passage.say_of(cells, msg!("deadly-subset", cells = all_of(cells), size, house, digits));
        }
        Escape::Locked(digit, house) => {
            passage.say_of(guarded, some_guard_holds);
            passage.tint([house]);
            passage.say_of(guarded, msg!("deadly-locked", digit, house));
            passage.say_of(guarded, msg!("deadly-locked-effect"));
        }
        Escape::Crossed(digit) => {
            let other = all_of(swappable.without(digit));
            passage.tint(lines_through(guarded));
            passage.say(msg!("deadly-crossed", digit));
            passage.say_of(guarded, msg!("deadly-crossed-effect", cells = all_of(guarded), other));
        }
        Escape::Corner(digit, corner) => {
            let other = all_of(swappable.without(digit));
            let sides = deadly.cells & corner.peers();
            let opposite = deadly.cells.without(corner) - sides;
            passage.label(CellSet::of(corner));
            passage.say(msg!("proof-suppose", cell = corner, digit = other.clone(), holds = true));
            let suppositions = msg!("proof-supposition", cell = corner, digit = other.clone(), holds = true);
            passage.supposing = Some(msg!("step-supposing", suppositions));
            passage.tint(lines_through(CellSet::of(corner)));
            passage.say_of(sides, msg!("deadly-corner-sides", sides = all_of(sides), digit));
            passage.say_of(opposite, msg!("deadly-corner-opposite", opposite = all_of(opposite), other));
        }
    }
}

fn lines_through(cells: CellSet) -> HouseSet {
    cells.houses(HouseKind::Row) | cells.houses(HouseKind::Column)
}

pub fn avoidable(passage: &mut PassageBuilder, corners: CellSet) {
    let open = corners - passage.grid.filled();
    let digits = passage.grid.digits_in(corners);
    passage.drawing.scheme = RingScheme::Extras;
    passage.outline(corners);
    passage.say_of(corners, msg!("avoidable-shape", cells = all_of(corners)));
    passage.mark_digits(open, digits, Role::Pattern);
    passage.say(msg!("deadly-swap", digits = all_of(digits)));
    if open.len() > 1 {
        let extras = passage.eliminated_digits();
        passage.mark_digits(open, extras, Role::Special);
        passage.say_of(open, msg!("deadly-way-out", cells = one_of(open), digits = one_of(extras)));
        passage.say_seeing(open, msg!("avoidable-one-digit"));
    }
}
