//! Pairs, triples and quads.

use super::builder::PassageBuilder;
use super::singles;
use crate::game::Role;
use crate::logic::patterns::subsets::Subset;
use crate::text::{all_of, msg, one_of};

pub fn naked(passage: &mut PassageBuilder, Subset { cells, digits, .. }: Subset) {
    let (size, houses) = (cells.len(), cells.common_houses());
    passage.outline(cells);
    passage.mark_digits(cells, digits, Role::Pattern);
    passage.say_of(cells, msg!("subset-naked", cells = all_of(cells), digits = one_of(digits)));
    passage.tint(houses);
    passage.say(msg!("subset-naked-effect", size, houses = one_of(houses)));
}

pub fn hidden(passage: &mut PassageBuilder, Subset { house, cells, digits }: Subset) {
    passage.tint([house]);
    passage.outline(cells);
    passage.mark_digits(cells, digits, Role::Pattern);
    passage.say_of(cells, msg!("subset-hidden", house, digits = all_of(digits), cells = all_of(cells)));
    passage.say_of(cells, msg!("subset-hidden-effect", size = cells.len()));
}

pub fn direct(passage: &mut PassageBuilder, subset: Subset) {
    hidden(passage, subset);
    singles::uncovered(passage, subset.house, subset.cells);
}
