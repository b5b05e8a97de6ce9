//! Positions for techniques that seldom come up. `scripts/find-positions` makes them.
//!
//! A line holds a technique's id, a grid in which `a` to `i` are digits placed during play, and the
//! candidates that are gone already, each as row, column and digit.

#[cfg(test)]
mod rebuild;

use crate::generate::{Disguise, SeededRng};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};
use crate::logic::{Position, Technique, Uniqueness};

const POSITIONS: &str = include_str!("positions.txt");

/// The technique's positions: none for one that is common enough to be searched for.
pub fn positions(technique: Technique) -> Vec<Position> {
    let lines = POSITIONS.lines().filter_map(|line| line.split_once(' '));
    lines.filter(|&(id, _)| id == technique.id()).filter_map(|(_, position)| read(position)).collect()
}

fn read(text: &str) -> Option<Position> {
    let mut fields = text.split(' ');
    let mut position = Position::new(&Grid::EMPTY, Uniqueness::Proven);
    for (cell, symbol) in Cell::all().zip(fields.next()?.chars()) {
        let digit = match symbol {
            '.' => continue,
            'a'..='i' => Digit::new(symbol as u8 - b'a' + 1)?,
            _ => {
                position.givens.insert(cell);
                Digit::from_char(symbol)?
            }
        };
        position.place(Candidate::new(cell, digit));
    }
    for field in fields {
        let mut numbers = field.chars().map_while(Digit::from_char);
        let (row, column, digit) = (numbers.next()?, numbers.next()?, numbers.next()?);
        position.candidates.remove(Candidate::new(Cell::at(row.index(), column.index()), digit));
    }
    Some(position)
}

/// The same position in a random disguise.
pub fn disguised(position: &Position, rng: &mut SeededRng) -> Position {
    let disguise = Disguise::random(rng);
    let mut disguised = Position::new(&Grid::EMPTY, position.uniqueness);
    for (cell, digit) in position.grid.entries() {
        let entry = disguise.candidate(Candidate::new(cell, digit));
        disguised.place(entry);
        if position.givens.contains(cell) {
            disguised.givens.insert(entry.cell);
        }
    }
    for candidate in eliminated(position) {
        disguised.candidates.remove(disguise.candidate(candidate));
    }
    disguised
}

/// The candidates that the digits on the board allow, and logic has since removed.
pub fn eliminated(position: &Position) -> Vec<Candidate> {
    let mut allowed =
        Position::new(&position.grid, position.uniqueness).candidates.among(CellSet::ALL, DigitSet::ALL);
    allowed.retain(|&candidate| !position.candidates.contains(candidate));
    allowed
}
