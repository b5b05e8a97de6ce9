//! The search behind `scripts/find-positions`.

use std::cmp::Reverse;

use super::eliminated;
use crate::explain;
use crate::generate::sample;
use crate::grid::Cell;
use crate::logic::path::simplest_step;
use crate::logic::{Position, Rating, Step, Technique, Uniqueness};
use crate::text::english;

const PUZZLES: u64 = 100_000;
/// A technique that is the simplest move somewhere in one puzzle out of this many needs no saved positions.
const COMMON: u64 = 20;
/// How many positions are saved for each technique.
const KEPT: usize = 3;

/// Lower is better: the simplest move open is as hard as can be, the step is easy, and it takes little
/// telling and few earlier eliminations.
type PositionRank = (Reverse<Technique>, Rating, usize);

/// The best positions so far for one technique, each from a different puzzle.
#[derive(Clone, Default)]
struct BestPositions {
    entries: Vec<(PositionRank, u64, Position)>,
    /// The puzzles in which the technique was the simplest move.
    seeds: Vec<u64>,
}

impl BestPositions {
    fn would_gain_from(&self, simplest: Technique) -> bool {
        self.entries.get(KEPT - 1).is_none_or(|((Reverse(worst), ..), ..)| simplest > *worst)
    }

    fn offer(&mut self, step: &Step, simplest: Technique, seed: u64, position: &Position) {
        if step.technique == simplest && self.seeds.last() != Some(&seed) {
            self.seeds.push(seed);
        }
        let length = english().format(&explain::text(step, position)).len() + 4 * eliminated(position).len();
        self.entries.push(((Reverse(simplest), step.rating, length), seed, position.clone()));
        self.entries.sort_by_key(|&(rank, seed, _)| (seed, rank));
        self.entries.dedup_by_key(|&mut (_, seed, _)| seed);
        self.entries.sort_by_key(|&(rank, ..)| rank);
        self.entries.truncate(KEPT);
    }
}

#[test]
#[ignore = "takes minutes, and rewrites positions.txt"]
fn rebuild_rare_positions() {
    let mut by_technique = vec![BestPositions::default(); Technique::ALL.len()];
    for seed in 0..PUZZLES {
        let mut position = Position::new(&sample(seed).0, Uniqueness::Proven);
        while let Some(step) = simplest_step(&position) {
            let simplest = step.technique;
            by_technique[simplest as usize].offer(&step, simplest, seed, &position);
            for (technique, best) in Technique::ALL.iter().zip(&mut by_technique).skip(simplest as usize + 1)
            {
                if best.would_gain_from(simplest)
                    && let Some(harder) = technique.first(&position)
                {
                    best.offer(&harder, simplest, seed, &position);
                }
            }
            position.apply(&step);
        }
    }

    let mut lines = String::new();
    for (technique, best) in Technique::ALL.iter().zip(&by_technique) {
        println!("{technique} is the simplest move in {} of {PUZZLES} puzzles", best.seeds.len());
        assert_eq!(best.entries.len(), KEPT, "too few positions for {technique}");
        if (best.seeds.len() as u64) < PUZZLES / COMMON {
            lines.extend(
                best.entries.iter().map(|(.., position)| format!("{technique} {}\n", write(position))),
            );
        }
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/coach/rare_positions/positions.txt"), lines)
        .unwrap();
}

fn write(position: &Position) -> String {
    let symbol = |cell| match position.grid[cell] {
        None => '.',
        Some(digit) if position.givens.contains(cell) => digit.to_char(),
        Some(digit) => char::from(b'a' + digit.get() - 1),
    };
    let mut line: String = Cell::all().map(symbol).collect();
    for gone in eliminated(position) {
        line += &format!(" {}{}{}", gone.cell.row_number(), gone.cell.column_number(), gone.digit);
    }
    line
}

#[test]
fn every_line_reads_back_as_it_was_written() {
    for line in super::POSITIONS.lines() {
        let (id, text) = line.split_once(' ').unwrap();
        assert!(Technique::from_id(id).is_some(), "{line}");
        assert_eq!(write(&super::read(text).unwrap()), text);
    }
}
