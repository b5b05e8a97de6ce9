//! Tests of forcing chains, and the positions that other modules' tests borrow.

mod checker;
mod puzzles;
mod tampering;
mod techniques;

use super::{Fact, Proof};
use crate::grid::{Candidate, Cell, Digit, Grid, House};
use crate::logic::{Evidence, Finder, Position, Step, Uniqueness};

/// Found by climbing toward higher ratings from a puzzle of our generator.
pub const FIENDISH: &str =
    "..2.....58.9.......3..4.8..96..8.3.....5....2....9.4..4...5.63....1.......5..7...";

/// Arto Inkala's puzzle of 2012.
pub const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

pub const SKYSCRAPER: &str = "1 in row 1: 15, 1 in row 4: 16";
pub const THREE_CASES: &str = "r1c1: 123, r1c5: 14, r5c1: 24, r1c9: 35, r5c9: 45";
pub const NAKED_TRIPLE: &str = "r1c1: 123, r1c4: 123, r1c7: 123";

/// An empty grid with a few choices narrowed. `r1c1: 12` leaves a cell two digits, and `5 in row 1: 37`
/// leaves a digit the house's third and seventh cells.
pub fn sketch(limits: &str) -> Position {
    let mut position = Position::new(&Grid::EMPTY, Uniqueness::Unknown);
    for (subject, kept) in limits.split(", ").map(|limit| limit.split_once(": ").unwrap()) {
        for number in Digit::all().filter(|number| !kept.contains(number.to_char())) {
            position.candidates.remove(match subject.split_once(" in ") {
                None => candidate(&format!("({number}){subject}")),
                Some((digit, name)) => {
                    let house = House::all().find(|house| house.to_string() == name).unwrap();
                    candidate(&format!("({digit}){}", house.cell(number.index())))
                }
            });
        }
    }
    position
}

/// Reads `(5)r1c2`.
pub fn candidate(name: &str) -> Candidate {
    let numbers: Vec<u8> = name.bytes().filter(u8::is_ascii_digit).map(|byte| byte - b'0').collect();
    Candidate::new(Cell::new(numbers[1], numbers[2]).unwrap(), Digit::new(numbers[0]).unwrap())
}

pub fn steps_of(finder: Finder, position: &Position) -> Vec<Step> {
    let mut steps = Vec::new();
    _ = finder(position, &mut |step| {
        steps.push(step);
        std::ops::ControlFlow::Continue(())
    });
    steps
}

pub fn step_against(target: &str, finder: Finder, position: &Position) -> Option<Step> {
    steps_of(finder, position).into_iter().find(|step| step.eliminations == [candidate(target)])
}

pub fn proof_of(step: &Step) -> Option<&Proof> {
    match &step.evidence {
        Evidence::Proof(proof) => Some(proof),
        Evidence::Pattern(_) => None,
    }
}

/// A step's proof must show just what the step does.
fn assert_proven(step: &Step, position: &Position) {
    let placements = step.placements.iter().copied().map(Fact::truth);
    let claims: Vec<_> = placements.chain(step.eliminations.iter().copied().map(Fact::falsehood)).collect();
    let shown = checker::check(proof_of(step).unwrap(), position);
    assert_eq!(shown.map(|fact| vec![fact]), Ok(claims), "{step:?} in {}", position.grid);
}
