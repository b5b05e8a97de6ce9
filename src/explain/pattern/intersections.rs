//! Pointing and claiming.

use super::builder::PassageBuilder;
use super::singles;
use crate::game::Role;
use crate::grid::House;
use crate::logic::patterns::intersections::Intersection;
use crate::text::{msg, one_of};

pub fn locked(passage: &mut PassageBuilder, Intersection { digit, base, cover }: Intersection) {
    let places = passage.candidates.places(digit, base);
    passage.say(msg!("intersection", base, digit, cells = one_of(places), cover));
    passage.tint([base]);
    passage.cover([cover]);
    passage.mark_digit(places, digit, Role::Pattern);
}

pub fn direct(passage: &mut PassageBuilder, intersection: Intersection, house: House) {
    locked(passage, intersection);
    singles::uncovered(passage, house, intersection.cover.cells());
}
