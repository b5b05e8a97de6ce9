//! How long a puzzle takes a person.
//!
//! Most of that time goes into looking for the next hidden single. A look takes longer the more empty cells
//! there are, and the fewer of them give a move away. The model plays the puzzle and adds up those looks.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Difficulty, Level, ladder, sweep};
use crate::grid::{Candidate, CellSet, Digit, Grid, House, HouseKind};
use crate::logic::{Position, Uniqueness};

/// People take the open moves in different orders, so the model averages over this many.
const PLAYS: u8 = 12;
/// Where the model's player is stuck for good, each cell that is left counts as having this many moves open.
const SIGHTINGS_WHEN_STUCK: usize = 2;
/// Brings easy and medium puzzles near their players' minutes. Harder ones take longer than their effort.
const SCALE: f64 = 0.39;

/// Grows with the time that people take over a puzzle.
pub fn effort(givens: &Grid, grade: Difficulty) -> f64 {
    let rating = f64::from(grade.rating.tenths()) / 10.0;
    SCALE * (total_looks(givens) * rating.sqrt()).sqrt()
}

fn look(empty_cells: usize, sightings: usize) -> f64 {
    empty_cells as f64 / (sightings + 1) as f64
}

fn total_looks(givens: &Grid) -> f64 {
    let mut position = Position::new(givens, Uniqueness::Proven);
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut total = 0.0;
    loop {
        // In any order, singles lead to the same position.
        let start = position.clone();
        for _ in 0..PLAYS {
            position.clone_from(&start);
            total += play_singles(&mut position, &mut chance) / f64::from(PLAYS);
        }
        let empty_cells = position.candidates.open_cells().len();
        total += look(empty_cells, 0);
        let basics = Level::Hard.highest_rating();
        let steps = ladder::next_steps(&position, basics, basics);
        if steps.is_empty() {
            return total + (1..empty_cells).map(|left| look(left, SIGHTINGS_WHEN_STUCK)).sum::<f64>();
        }
        for step in &steps {
            position.apply(step);
        }
    }
}

/// Fills in singles, one at a time and by choice those of boxes, until none is left. Gives the looks.
fn play_singles(position: &mut Position, chance: &mut Xoshiro256PlusPlus) -> f64 {
    let mut by_digit = [HiddenSingles::default(); 9];
    let mut changed = position.candidates.digits_in(CellSet::ALL);
    let mut total = 0.0;
    loop {
        for digit in changed {
            by_digit[digit.index()] = HiddenSingles::of(digit, position);
        }
        let in_boxes: CellSet = by_digit.iter().map(|singles| singles.in_boxes).collect();
        let in_lines: CellSet = by_digit.iter().map(|singles| singles.in_lines).collect();
        let moves = if in_boxes.is_empty() { in_lines | sweep::naked_singles(position) } else { in_boxes };
        // A number is drawn even when no move is left. The efforts depend on that.
        let draw = chance.next_u32() as usize;
        let Some(cell) = moves.iter().nth(draw % moves.len().max(1)) else { return total };
        changed = position.candidates.at(cell);
        let is_hidden = |digit: &Digit| by_digit[digit.index()].cells().contains(cell);
        let Some(digit) = changed.iter().find(is_hidden).or(changed.first()) else { return total };
        total += look(position.candidates.open_cells().len(), in_boxes.len() + in_lines.len());
        position.place(Candidate::new(cell, digit));
    }
}

/// The cells that are a digit's last place in a house.
#[derive(Clone, Copy, Default)]
struct HiddenSingles {
    in_boxes: CellSet,
    in_lines: CellSet,
}

impl HiddenSingles {
    fn of(digit: Digit, position: &Position) -> Self {
        let only = |house: House| position.candidates.places(digit, house).only();
        let [rows, columns, in_boxes] =
            HouseKind::ALL.map(|kind| kind.houses().filter_map(only).collect::<CellSet>());
        Self { in_boxes, in_lines: rows | columns }
    }

    fn cells(self) -> CellSet {
        self.in_boxes | self.in_lines
    }
}
