//! Sue de Coq.

use super::builder::PassageBuilder;
use crate::game::Role;
use crate::logic::patterns::sue_de_coq::SueDeCoq;
use crate::text::{all_of, msg};

pub fn sue_de_coq(passage: &mut PassageBuilder, SueDeCoq { core, wings: [a, b] }: SueDeCoq) {
    passage.say(msg!("sue-de-coq-core", cells = all_of(core), first = a.house, second = b.house));
    for (wing, role) in [(a, Role::Pattern), (b, Role::Opposite)] {
        let (cells, digits) = (all_of(wing.cells), all_of(wing.digits));
        passage.say(msg!("sue-de-coq-wing", cells, house = wing.house, digits));
        passage.mark_digits(core | wing.cells, wing.digits, role);
    }

    let cells = core | a.cells | b.cells;
    let core_only = passage.candidates.digits_in(core) - a.digits - b.digits;
    passage.say(msg!(
        "sue-de-coq-count",
        size = cells.len(),
        first_digits = all_of(a.digits | core_only),
        first = a.house,
        second_digits = all_of(b.digits),
        second = b.house,
    ));
    if !core_only.is_empty() {
        passage.say(msg!("sue-de-coq-core-only", digits = all_of(core_only)));
    }
    passage.mark_digits(core, core_only, Role::Special);
    passage.outline(cells);
    passage.tint([a.house]);
    passage.cover([b.house]);
}
