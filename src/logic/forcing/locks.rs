//! The simple patterns that a dynamic chain may use along its way.

use super::{Choice, Lock, Options};
use crate::grid::{Candidate, Digit, HouseKind};

/// The locks of the simplest kind that eliminates anything, among those that were not there at the start.
pub fn simplest(options: &Options, start: &Options) -> Vec<Lock> {
    let narrowed = options.narrowed_since(start);
    let mut locks: Vec<_> = narrowed.iter().filter_map(|&base| intersection(options, base)).collect();
    for find in [hidden_pair, naked_pairs, x_wing] {
        if !locks.is_empty() {
            break;
        }
        for &base in narrowed.iter().filter(|&&base| options.is_pair(base)) {
            find(options, base, &mut locks);
        }
    }
    locks
}

fn intersection(options: &Options, base: Choice) -> Option<Lock> {
    // Three places in a run are a line's part of a box, or a box's row. Every third is a box's column.
    const RUNS: [u16; 3] = [0o007, 0o070, 0o700];
    const STRIDES: [u16; 3] = [0o111, 0o222, 0o444];

    let Choice::House(house, digit) = base else { return None };
    let within = |groups: [u16; 3]| groups.iter().any(|group| options.bits(base) & !group == 0);
    let crossing = match house.kind() {
        HouseKind::Box if within(RUNS) => HouseKind::Row,
        HouseKind::Box if within(STRIDES) => HouseKind::Column,
        HouseKind::Row | HouseKind::Column if within(RUNS) => HouseKind::Box,
        _ => return None,
    };
    let cover = Choice::House(options.of(base).next()?.cell.house(crossing), digit);
    (options.count(cover) > options.count(base)).then_some(Lock::Single { base, cover })
}

fn hidden_pair(options: &Options, base: Choice, locks: &mut Vec<Lock>) {
    if let Choice::House(house, _) = base {
        let digits = Digit::all().map(|digit| Choice::House(house, digit));
        if let Some(lock) = pair(options, base, digits, |member| Choice::Cell(member.cell)) {
            locks.push(lock);
        }
    }
}

fn naked_pairs(options: &Options, base: Choice, locks: &mut Vec<Lock>) {
    if let Choice::Cell(cell) = base {
        for house in cell.houses() {
            let cells = house.cells().iter().map(Choice::Cell);
            if let Some(lock) = pair(options, base, cells, |member| Choice::House(house, member.digit)) {
                locks.push(lock);
            }
        }
    }
}

fn x_wing(options: &Options, base: Choice, locks: &mut Vec<Lock>) {
    let Choice::House(line, digit) = base else { return };
    let across = match line.kind() {
        HouseKind::Row => HouseKind::Column,
        HouseKind::Column => HouseKind::Row,
        HouseKind::Box => return,
    };
    let lines = line.kind().houses().map(|line| Choice::House(line, digit));
    if let Some(lock) = pair(options, base, lines, |member| Choice::House(member.cell.house(across), digit)) {
        locks.push(lock);
    }
}

/// Looks among a choice's parallels for one that is down to the same two places.
fn pair(
    options: &Options,
    base: Choice,
    mut parallels: impl Iterator<Item = Choice>,
    cover_of: impl Fn(Candidate) -> Choice,
) -> Option<Lock> {
    let twin = parallels.find(|&other| options.bits(other) == options.bits(base) && other != base)?;
    let mut members = options.of(base);
    let covers = [cover_of(members.next()?), cover_of(members.next()?)];
    let eliminates = !covers.iter().all(|&cover| options.is_pair(cover));
    eliminates.then_some(Lock::Pair { bases: [base, twin], covers })
}
