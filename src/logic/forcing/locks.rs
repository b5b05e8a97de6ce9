//! The simple patterns that a dynamic chain may use along its way.

use std::array;

use super::{Choice, Lock, Options};
use crate::grid::{Candidate, Digit, House, HouseKind};

/// The locks of the simplest kind that eliminates anything.
pub fn simplest(options: &Options) -> Vec<Lock> {
    let mut locks = Vec::new();
    for find in [intersections, hidden_pairs, naked_pairs, x_wings] {
        find(options, &mut locks);
        if !locks.is_empty() {
            break;
        }
    }
    locks
}

fn intersections(options: &Options, locks: &mut Vec<Lock>) {
    // Three places in a run are a line's part of a box, or a box's row. Every third is a box's column.
    const RUNS: [u16; 3] = [0o007, 0o070, 0o700];
    const STRIDES: [u16; 3] = [0o111, 0o222, 0o444];

    for house in House::all().rev() {
        for digit in Digit::all() {
            let base = Choice::House(house, digit);
            let places = options.bits(base);
            if places & places.wrapping_sub(1) == 0 {
                continue;
            }
            let within = |groups: [u16; 3]| groups.iter().any(|group| places & !group == 0);
            let crossing = match house.kind() {
                HouseKind::Box if within(RUNS) => HouseKind::Row,
                HouseKind::Box if within(STRIDES) => HouseKind::Column,
                HouseKind::Row | HouseKind::Column if within(RUNS) => HouseKind::Box,
                _ => continue,
            };
            let cover = Choice::House(house.cell(places.trailing_zeros() as usize).house(crossing), digit);
            if options.count(cover) > places.count_ones() {
                locks.push(Lock::Single { base, cover });
            }
        }
    }
}

fn hidden_pairs(options: &Options, locks: &mut Vec<Lock>) {
    for house in House::all() {
        let digits = array::from_fn(|index| Choice::House(house, Digit::from_index(index)));
        pairs(options, digits, &|member| Choice::Cell(member.cell), locks);
    }
}

fn naked_pairs(options: &Options, locks: &mut Vec<Lock>) {
    for house in House::all() {
        let cells = array::from_fn(|place| Choice::Cell(house.cell(place)));
        pairs(options, cells, &|member| Choice::House(house, member.digit), locks);
    }
}

fn x_wings(options: &Options, locks: &mut Vec<Lock>) {
    for (along, across) in [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)] {
        for digit in Digit::all() {
            let lines = array::from_fn(|offset| Choice::House(House::new(along, offset), digit));
            pairs(options, lines, &|member| Choice::House(member.cell.house(across), digit), locks);
        }
    }
}

/// Finds two of nine parallel choices that are down to the same two places.
#[inline]
fn pairs(
    options: &Options,
    choices: [Choice; 9],
    cover_of: &dyn Fn(Candidate) -> Choice,
    locks: &mut Vec<Lock>,
) {
    let places = choices.map(|choice| options.bits(choice));
    for first in (0..8).filter(|&first| places[first].count_ones() == 2) {
        let Some(second) = (first + 1..9).find(|&second| places[second] == places[first]) else { continue };
        let mut covers = options.of(choices[first]).map(cover_of);
        if let (Some(one), Some(other)) = (covers.next(), covers.next())
            && options.count(one) + options.count(other) > 4
        {
            locks.push(Lock::Pair { bases: [choices[first], choices[second]], covers: [one, other] });
        }
    }
}
