//! Every caption is true of the frame that shows it. The tests read the words, as the player does.

use super::*;
use crate::game::Role;
use crate::grid::{Candidate, Digit, DigitSet, House};
use crate::solve::{Verdict, solve};

/// Backtracking takes far more steps than this, all of the same few kinds.
const MOST_STEPS: u64 = 1500;

/// A caption, taken apart.
#[derive(Default)]
struct Caption {
    /// The words, with CELL, HOUSE and N for the values below.
    form: String,
    cells: Vec<Cell>,
    houses: Vec<House>,
    digits: Vec<Digit>,
}

impl Caption {
    fn of(frame: &Frame) -> Self {
        let mut caption = Self::default();
        let mut text = say(&frame.caption);
        for house in House::all() {
            if text.contains(&house.to_string()) {
                text = text.replace(&house.to_string(), "HOUSE");
                caption.houses.push(house);
            }
        }
        let words = text.split([' ', ',', '.', ':']).filter(|word| !word.is_empty());
        let words = words.map(|word| match *word.as_bytes() {
            [b'r', row @ b'1'..=b'9', b'c', column] => {
                caption.cells.extend(Cell::new(row - b'0', column - b'0'));
                "CELL"
            }
            [digit @ b'1'..=b'9'] => {
                caption.digits.extend(Digit::new(digit - b'0'));
                "N"
            }
            _ => word,
        });
        caption.form = words.collect::<Vec<_>>().join(" ");
        caption
    }
}

/// What an empty cell shows, or what fits it where the method shows no candidates.
fn options(frame: &Frame, cell: Cell) -> DigitSet {
    assert_eq!(frame.digits[cell], None, "{cell} is empty");
    frame.candidates.get(cell.index()).copied().unwrap_or_else(|| frame.digits.allowed_at(cell))
}

fn drawn(frame: &Frame, role: Role) -> impl Iterator<Item = Candidate> {
    let marks = frame.drawing.candidates.iter().filter(move |&&(_, drawn_as)| drawn_as == role);
    marks.map(|(candidate, _)| candidate.to_classic().unwrap())
}

fn with(mut grid: Grid, cell: Cell, digit: Digit) -> Grid {
    grid[cell] = Some(digit);
    grid
}

fn is_hopeless(grid: &Grid) -> bool {
    matches!(solve(grid), Verdict::Unsolvable | Verdict::Invalid)
}

/// Whether the caption of a search's step, or of any ending, holds. `before` is the frame before it.
fn is_true(frame: &Frame, before: &Frame, givens: &Grid) -> bool {
    let Caption { form, cells, houses, digits } = Caption::of(frame);
    let grid = frame.digits;
    let is_placed = || grid == with(before.digits, cells[0], digits[0]);
    // Candidates that are drawn struck are as good as gone.
    let was_open = || {
        let struck = drawn(before, Role::Eliminated).filter(|struck| struck.cell == cells[0]);
        options(before, cells[0]) - struck.map(|struck| struck.digit).collect::<DigitSet>()
    };
    let is_taken_back = || grid[cells[0]].is_none() && is_hopeless(&with(grid, cells[0], digits[0]));
    let fits_dead_end = || with(grid, cells[0], digits[0]).allowed_at(cells[1]);
    match form.as_str() {
        "Only N is left for CELL" => is_placed() && was_open() == DigitSet::of(digits[0]),
        "More than one digit fits CELL Guess N" => {
            is_placed() && was_open().len() > 1 && frame.guesses.contains(cells[0])
        }
        "Every lower digit that fits CELL has failed Try N the last one" => {
            let others = before.digits.allowed_at(cells[0]).without(digits[0]);
            let has_failed = |other| other < digits[0] && is_hopeless(&with(grid, cells[0], other));
            is_placed() && !others.is_empty() && others.iter().all(has_failed)
        }
        "The N in CELL strikes N from the rest of HOUSE" => {
            let holders = houses[0].cells().filter(|cell| frame.candidates[cell.index()].contains(digits[0]));
            let struck = holders.iter().map(|cell| Candidate::new(cell, digits[0]));
            grid[cells[0]] == Some(digits[0]) && struck.eq(drawn(frame, Role::Eliminated))
        }
        "With N in CELL no digit fits CELL Take the N back" => is_taken_back() && fits_dead_end().is_empty(),
        "With N in CELL every digit that fits CELL fails Take the N back" => {
            is_taken_back() && !fits_dead_end().is_empty()
        }
        "Nothing is left for CELL so a guess was wrong" => {
            options(frame, cells[0]).is_empty() && !frame.guesses.is_empty()
        }
        "Take back the guess of N in CELL and all that followed from it" => {
            is_taken_back() && before.guesses.contains(cells[0])
        }
        "Solved every cell is filled and nothing clashes" | "Solved without a guess" => {
            grid.is_full() && grid.clashing_cells().is_empty()
        }
        "There is no solution nothing is left for CELL"
        | "There is no solution nothing is left for CELL and there is no guess to take back" => {
            is_hopeless(givens) && options(frame, cells[0]).is_empty() && frame.guesses.is_empty()
        }
        "There is no solution every digit that fits CELL fails and there is no guess to take back" => {
            is_hopeless(givens) && !options(frame, cells[0]).is_empty() && frame.guesses.is_empty()
        }
        "There is no solution HOUSE has no place left for N" => houses[0]
            .cells()
            .iter()
            .all(|cell| grid[cell] != Some(digits[0]) && !frame.candidates[cell.index()].contains(digits[0])),
        "Logic stops here and a search shows that there is no solution" => is_hopeless(givens),
        "Logic stops here the grid has more than one solution" => {
            matches!(solve(&grid), Verdict::Multiple(..))
        }
        _ => panic!("nothing checks this caption: {form}"),
    }
}

/// Whether a deduction is about candidates that the frame shows, and keeps every solution.
fn is_sound_deduction(frame: &Frame) -> bool {
    let is_shown = |Candidate { cell, digit }| options(frame, cell).contains(digit);
    let is_false = |Candidate { cell, digit }| is_hopeless(&with(frame.digits, cell, digit));
    let is_forced = |Candidate { cell, digit }| {
        options(frame, cell).without(digit).iter().all(|other| is_false(Candidate::new(cell, other)))
    };
    drawn(frame, Role::Eliminated).all(|struck| is_shown(struck) && is_false(struck))
        && drawn(frame, Role::Placed).all(|placed| is_shown(placed) && is_forced(placed))
}

#[test]
fn every_caption_is_true_of_its_frame() {
    let sound = (0..8).map(|seed| sample(seed).0).chain([NEEDS_GUESSES.parse().unwrap(), Grid::EMPTY]);
    for givens in sound.chain((0..8).map(spoiled)) {
        for method in Method::ALL {
            let mut watch = Watch::new(&givens, method);
            let end = last_frame(&givens, method).step;
            for step in (1..=end).filter(|&step| step <= MOST_STEPS || step == end) {
                let [before, frame] = [step - 1, step].map(|step| wind(&mut watch, step, Watch::BUDGET));
                let holds = if method == Method::Logic && step < end {
                    is_sound_deduction(&frame)
                } else {
                    is_true(&frame, &before, &givens)
                };
                assert!(holds, "{method:?} on {givens}, step {step}: {}", say(&frame.caption));
            }
        }
    }
}
