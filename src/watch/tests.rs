mod captions;
mod wording;

use super::*;
use crate::generate::sample;
use crate::grid::Cell;
use crate::text::testing::say;

/// A puzzle built against backtracking: its first row is empty, and solves to 987654321.
pub const SLOW: &str = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
/// Elimination meets a dead end in this one after about a hundred steps.
const NEEDS_GUESSES: &str =
    "2...8..9..8.5.....7.914....5.3....4....8.1....6....1.7....159.2.....4.3..7..2...1";
const SEARCHES: [Method; 2] = [Method::Backtracking, Method::Elimination];

/// Asks until the step or the ending is reached, as the page does.
fn wind(watch: &mut Watch, step: u64, budget: u32) -> Frame {
    let mut frames = std::iter::repeat_with(|| watch.seek(step, budget));
    frames.find(|frame| frame.step == step || frame.ending.is_some()).unwrap()
}

fn last_frame(givens: &Grid, method: Method) -> Frame {
    wind(&mut Watch::new(givens, method), u64::MAX, Watch::BUDGET)
}

/// A puzzle with one wrong clue that clashes with none.
fn spoiled(seed: u64) -> Grid {
    let (mut givens, solution) = sample(seed);
    let wrong_digit = |cell: Cell| givens.allowed_at(cell).without(solution[cell]?).first();
    let (cell, digit) = (!givens.filled()).iter().find_map(|cell| Some((cell, wrong_digit(cell)?))).unwrap();
    givens[cell] = Some(digit);
    givens
}

#[test]
fn every_method_ends_on_the_solution() {
    for (givens, solution) in (0..4).map(sample) {
        for method in Method::ALL {
            let end = last_frame(&givens, method);
            assert_eq!((end.ending, end.digits), (Some(Ending::Solved), solution), "{method:?} on {givens}");
        }
    }
}

#[test]
fn every_method_says_when_there_is_no_solution() {
    let clashing = format!("{:.<81}", "11").parse().unwrap();
    for givens in (0..20).map(spoiled).chain([clashing]) {
        for method in Method::ALL {
            let end = last_frame(&givens, method);
            assert_eq!(end.ending, Some(Ending::NoSolution), "{method:?} on {givens}");
            let caption = say(&end.caption);
            assert!(caption.contains("no solution"), "{caption}");
        }
    }
}

#[test]
fn logic_is_stuck_on_several_solutions_where_searches_find_one() {
    assert_eq!(last_frame(&Grid::EMPTY, Method::Logic).ending, Some(Ending::Stuck));
    for method in SEARCHES {
        let end = last_frame(&Grid::EMPTY, method);
        assert!(end.digits.is_full() && end.digits.clashing_cells().is_empty());
    }
}

#[test]
fn a_step_looks_the_same_however_it_is_reached() {
    let (givens, _) = sample(2);
    for method in Method::ALL {
        let mut watch = Watch::new(&givens, method);
        let bare = |frame| Frame { deductions: Vec::new(), ..frame };
        let forward: Vec<_> = (0..700).map(|step| bare(watch.seek(step, 1))).collect();
        for frame in forward.iter().rev().step_by(7) {
            assert_eq!(&bare(wind(&mut watch, frame.step, 500)), frame);
        }
    }
}

#[test]
fn one_call_stops_at_its_budget() {
    let mut watch = Watch::new(&SLOW.parse().unwrap(), Method::Backtracking);
    assert_eq!(watch.seek(u64::MAX, 1000).step, 1000);
    let Frame { step, counts, ending, .. } = watch.seek(u64::MAX, 1000);
    assert_eq!((step, counts.placements + counts.backtracks, ending), (2000, 2000, None));
}

#[test]
fn backtracking_skips_to_the_end_of_tens_of_millions_of_steps() {
    let end = last_frame(&SLOW.parse().unwrap(), Method::Backtracking);
    assert!(end.ending == Some(Ending::Solved) && end.step > 50_000_000, "{end:?}");
    assert_eq!(end.counts.placements - end.counts.backtracks, 81 - 17);
}

#[test]
fn elimination_starts_from_nine_candidates_and_shows_what_it_strikes() {
    let mut watch = Watch::new(&format!("{:.<81}", "5").parse().unwrap(), Method::Elimination);
    assert_eq!(watch.seek(0, 1).candidates[1].len(), 9);
    let striking = watch.seek(1, 1);
    assert_eq!(say(&striking.caption), "The 5 in r1c1 strikes 5 from the rest of box 1.");
    assert_eq!((striking.drawing.candidates.len(), striking.candidates[1].len()), (8, 9));
    assert_eq!(watch.seek(2, 1).candidates[1].len(), 8);
    let guessing = wind(&mut watch, 4, 1);
    assert_eq!((guessing.guesses.only(), guessing.counts.guesses), (Cell::new(1, 2), 1));
}

#[test]
fn logic_lists_each_step_and_never_guesses() {
    let (givens, _) = sample(3);
    let end = last_frame(&givens, Method::Logic);
    assert_eq!(end.deductions.len() as u64 + 1, end.step);
    assert_eq!(end.counts, Counts { placements: (!givens.filled()).len() as u64, guesses: 0, backtracks: 0 });
}
