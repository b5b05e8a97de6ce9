//! Fish, with or without fins.

use super::builder::PassageBuilder;
use crate::explain::lists::kind_and_numbers;
use crate::game::Role;
use crate::logic::patterns::fish::Fish;
use crate::text::{all_of, msg};

pub fn fish(passage: &mut PassageBuilder, Fish { digit, base, cover, fins }: Fish) {
    let (base_kind, bases) = kind_and_numbers(base);
    let (cover_kind, covers) = kind_and_numbers(cover);
    let size = base.len();
    passage.say(if fins.is_empty() {
        msg!("fish", digit, size, base_kind, bases, cover_kind, covers)
    } else {
        msg!("fish-finned", digit, size, base_kind, bases, cover_kind, covers, fins = all_of(fins))
    });
    passage.tint(base);
    passage.cover(cover);
    passage.mark_digit(base.cells(), digit, Role::Pattern);
    passage.mark_digit(fins, digit, Role::Special);
}
