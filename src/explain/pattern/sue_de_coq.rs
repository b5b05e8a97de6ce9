//! Sue de Coq.

use super::builder::PassageBuilder;
use crate::game::Role;
use crate::logic::patterns::sue_de_coq::SueDeCoq;
use crate::text::{all_of, msg};

pub fn sue_de_coq(passage: &mut PassageBuilder, SueDeCoq { core, wings: [a, b] }: SueDeCoq) {
    passage.tint([a.house]);
    passage.cover([b.house]);
    passage.outline(core);
    passage.say_of(core, msg!("sue-de-coq-core", cells = all_of(core), first = a.house, second = b.house));
    for (wing, role) in [(a, Role::Pattern), (b, Role::Opposite)] {
        let (cells, digits) = (all_of(wing.cells), all_of(wing.digits));
        passage.outline(wing.cells);
        passage.mark_digits(core | wing.cells, wing.digits, role);
        passage.say_of(wing.cells, msg!("sue-de-coq-wing", cells, house = wing.house, digits));
    }

    let cells = core | a.cells | b.cells;
    let core_only = passage.candidates.digits_in(core) - a.digits - b.digits;
    passage.mark_digits(core, core_only, Role::Special);
    let limits = msg!(
        "sue-de-coq-limits",
        first_digits = all_of(a.digits | core_only),
        first = a.house,
        second_digits = all_of(b.digits),
        second = b.house,
    );
    passage.say_of(cells, limits);
    passage.say_of(cells, msg!("sue-de-coq-count", size = cells.len()));
    if !core_only.is_empty() {
        passage.say_of(core, msg!("sue-de-coq-core-only", digits = all_of(core_only)));
    }
}
