use super::*;
use crate::generate::sample;
use crate::grid::CellSet;
use crate::logic::forcing::tests::FIENDISH;

fn puzzles() -> impl Iterator<Item = Grid> {
    (0..150).map(|seed| sample(seed).0).chain(FIENDISH.parse())
}

/// The ladder as it is defined: one step, and then from the top again.
fn rating_step_by_step(givens: &Grid) -> Rating {
    let mut position = Position::new(givens, Uniqueness::Proven);
    let nothing = Rating::from_tenths(0);
    let ratings = std::iter::from_fn(|| {
        let step = ladder::next_steps(&position, nothing, Rating::MAX).into_iter().next()?;
        position.apply(&step);
        Some(step.rating)
    });
    ratings.max().unwrap_or(nothing)
}

#[test]
fn taking_steps_in_bulk_seldom_changes_a_rating() {
    let changed = puzzles().filter(|givens| grade(givens).unwrap().rating != rating_step_by_step(givens));
    assert!(changed.count() <= 3);
}

#[test]
fn a_ceiling_cuts_off_just_the_puzzles_above_it() {
    for givens in puzzles() {
        let full = grade(&givens).unwrap();
        assert_eq!(grade_up_to(&givens, full.rating), Some(full));
        assert_eq!(grade_up_to(&givens, Rating::from_tenths(full.rating.tenths() - 1)), None);
        let level = full.rating.level();
        for ceiling in Level::ALL {
            assert_eq!(grade_up_to(&givens, ceiling.highest_rating()), (level <= ceiling).then_some(full));
        }
    }
}

#[test]
fn digits_not_worth_searching_hide_no_one_digit_step() {
    let (mut steps, mut dropped_digits) = (0, 0);
    for givens in puzzles() {
        let mut position = Position::new(&givens, Uniqueness::Proven);
        sweep::fill_singles(&mut position, Rating::MAX);
        let narrowed = arrangements::digits_worth_searching(&position);
        for technique in [Technique::XWing, Technique::EmptyRectangle, Technique::ThreeStrongLinks] {
            let simplest = |position| technique.first(position).map(|step| step.rating);
            assert_eq!(simplest(&narrowed), simplest(&position), "{technique} in {givens}");
            steps += usize::from(simplest(&position).is_some());
        }
        let digits = |position: &Position| position.candidates.digits_in(CellSet::ALL).len();
        dropped_digits += digits(&position) - digits(&narrowed);
    }
    assert!(steps > 0 && dropped_digits > 0);
}

#[test]
fn a_full_grid_has_no_hardest_step_and_one_gap_is_a_full_house() {
    let solution = sample(0).1;
    let full = grade(&solution).unwrap();
    assert_eq!((full.rating.tenths(), full.hardest, effort(&solution, full)), (0, None, 0.0));
    let one_gap = grade(&solution.keeping(CellSet::ALL.iter().skip(1).collect())).unwrap();
    assert_eq!((one_gap.rating.tenths(), one_gap.hardest), (10, Some(Technique::FullHouse)));
}

#[test]
fn levels_change_at_their_bounds() {
    for (levels, bound) in Level::ALL.windows(2).zip([16, 26, 40, 65, 80]) {
        assert_eq!([bound - 1, bound].map(|tenths| Rating::from_tenths(tenths).level()), levels);
    }
}

#[test]
fn effort_falls_as_clues_are_added() {
    let effort_of = |givens: &Grid| effort(givens, grade(givens).unwrap());
    for (givens, solution) in (0..30).map(sample) {
        let extra: CellSet = (!givens.filled()).iter().step_by(4).collect();
        assert!(effort_of(&solution.keeping(givens.filled() | extra)) < effort_of(&givens), "{givens}");
    }
}

#[test]
fn effort_tells_apart_puzzles_of_one_rating_and_grows_with_the_rating() {
    let graded = |tenths| Difficulty { rating: Rating::from_tenths(tenths), hardest: None };
    let (fiendish, ordinary) = (FIENDISH.parse().unwrap(), sample(0).0);
    assert!(effort(&fiendish, graded(15)) > effort(&ordinary, graded(15)));
    assert!(effort(&ordinary, graded(42)) > effort(&ordinary, graded(15)));
}
