//! Pointing and claiming.

use super::builder::PassageBuilder;
use super::singles;
use crate::game::Role;
use crate::grid::House;
use crate::logic::patterns::intersections::Intersection;
use crate::text::{all_of, msg};

pub fn locked(passage: &mut PassageBuilder, Intersection { digit, base, cover }: Intersection) {
    let places = passage.candidates.places(digit, base);
    passage.tint([base]);
    passage.mark_digit(places, digit, Role::Pattern);
    passage.say_of(places, msg!("only-places", house = base, digit, cells = all_of(places)));
    passage.cover([cover]);
    passage.say(msg!("intersection-effect", digit, cover));
}

pub fn direct(passage: &mut PassageBuilder, intersection: Intersection, house: House) {
    locked(passage, intersection);
    singles::uncovered(passage, house, intersection.cover.cells());
}
