use std::collections::BTreeSet;

use super::search::EASY_CLUES;
use super::*;
use crate::grid::{Cell, Digit, House, HouseKind};
use crate::logic::path::Path;
use crate::logic::{Position, Technique, Uniqueness, rating};
use crate::solve::reference;

fn make(order: Order) -> Generated {
    generate(&order, &mut |_| ()).unwrap_or_else(|_| panic!("nothing for {order:?}"))
}

fn of_level(level: Level, seed: u64) -> Generated {
    make(Order { level: Some(level), seed, ..Order::default() })
}

fn path(givens: &Grid) -> impl Iterator<Item = Technique> {
    Path::new(Position::new(givens, Uniqueness::Proven)).map(|step| step.technique)
}

/// A grader that shares nothing with `logic`: whether hidden singles, and naked ones if allowed, fill the grid.
fn falls_to_singles(mut grid: Grid, naked_too: bool) -> bool {
    loop {
        let open = !grid.filled();
        let allowed: Vec<_> = Cell::all().map(|cell| grid.allowed_at(cell)).collect();
        let hidden = House::all().flat_map(|house| Digit::all().map(move |digit| (house, digit))).filter_map(
            |(house, digit)| {
                Some((
                    (house.cells() & open).filter(|cell| allowed[cell.index()].contains(digit)).only()?,
                    digit,
                ))
            },
        );
        let naked =
            open.iter().filter(|_| naked_too).filter_map(|cell| Some((cell, allowed[cell.index()].only()?)));
        hidden.chain(naked).for_each(|(cell, digit)| grid[cell] = Some(digit));
        if !grid.filled() == open {
            return open.is_empty();
        }
    }
}

#[test]
fn a_thousand_puzzles_differ_and_each_has_one_solution() {
    let mut seen = BTreeSet::new();
    for seed in 0..1000 {
        let Generated { givens, solution, .. } = of_level(Level::random(seed), seed);
        assert_eq!(reference::solutions(&givens, 2), [solution], "{givens}");
        assert!(seen.insert(givens));
    }
}

#[test]
fn levels_agree_with_the_rating_and_with_an_independent_grader() {
    for level in Level::ALL {
        for seed in 0..if level == Level::Extreme { 10 } else { 50 } {
            let Generated { givens, grade, .. } = of_level(level, seed);
            assert_eq!((rating::grade(&givens), grade.rating.level()), (Some(grade), level), "{givens}");
            assert_eq!(falls_to_singles(givens, false), level == Level::Easy, "{level}: {givens}");
            assert!(level <= Level::Medium || !falls_to_singles(givens, true), "{level}: {givens}");
            assert!(level > Level::Easy || givens.filled().len() >= EASY_CLUES, "{givens}");
        }
    }
}

#[test]
fn clues_keep_their_symmetry_and_reach_every_row_and_column() {
    type Move = fn(usize, usize) -> (usize, usize);
    let [half, quarter, mirror, flip, diagonal, anti]: [Move; 6] = [
        |row, column| (8 - row, 8 - column),
        |row, column| (column, 8 - row),
        |row, column| (row, 8 - column),
        |row, column| (8 - row, column),
        |row, column| (column, row),
        |row, column| (8 - column, 8 - row),
    ];
    for &symmetry in Symmetry::ALL {
        let moves: &[Move] = match symmetry {
            Symmetry::HalfTurn => &[half],
            Symmetry::QuarterTurn => &[quarter],
            Symmetry::Mirror => &[mirror],
            Symmetry::Flip => &[flip],
            Symmetry::DoubleMirror => &[mirror, flip],
            Symmetry::Diagonal => &[diagonal],
            Symmetry::AntiDiagonal => &[anti],
            Symmetry::DoubleDiagonal => &[diagonal, anti],
            Symmetry::Full => &[quarter, mirror],
            Symmetry::None => &[],
        };
        for seed in 0..10 {
            let level = Some(Level::random(seed));
            let Generated { givens, solution, .. } =
                make(Order { level, symmetry, seed, ..Order::default() });
            assert_eq!(reference::solutions(&givens, 2), [solution], "{givens}");
            let clues = givens.filled();
            for (clue, shift) in clues.iter().flat_map(|clue| moves.iter().map(move |shift| (clue, shift))) {
                let (row, column) = shift(clue.row_index(), clue.column_index());
                assert!(clues.contains(Cell::at(row, column)), "{symmetry:?}: {givens}");
            }
            let mut lines = HouseKind::Row.houses().chain(HouseKind::Column.houses());
            assert!(lines.all(|line| line.cells().intersects(clues)), "{givens}");
        }
    }
}

#[test]
fn an_ordered_technique_is_needed_before_anything_harder() {
    use Technique::*;
    let patterns = [HiddenSingle, NakedSingle, Claiming, XWing, Swordfish, WWing, UniqueRectangle1, Bug];
    for (technique, seed) in patterns.into_iter().chain([XyChain, Aic, CellForcingChain]).zip(0..) {
        let givens = make(Order { technique: Some(technique), seed, ..Order::default() }).givens;
        assert_eq!(path(&givens).find(|&used| used >= technique), Some(technique), "{givens}");
    }
}

#[test]
fn a_technique_and_a_level_can_be_ordered_together() {
    for level in [Level::Hard, Level::Master] {
        let made = make(Order { level: Some(level), technique: Some(Technique::XWing), ..Order::default() });
        assert_eq!(made.grade.rating.level(), level);
        assert!(path(&made.givens).any(|used| used == Technique::XWing));
    }
    let impossible =
        Order { level: Some(Level::Easy), technique: Some(Technique::XWing), ..Order::default() };
    assert_eq!(refusal(impossible), "x-wing is too hard for the level easy; it needs at least hard");
}

fn refusal(order: Order) -> String {
    generate(&order, &mut |_| panic!("it should not search")).unwrap_err().to_string()
}

fn rated(low: u8, high: u8) -> Order {
    Order { rating: Some(Interval::of_tenths(low, high)), ..Order::default() }
}

fn with_clues(low: usize, high: usize, order: Order) -> Order {
    Order { clues: Some(Interval { low, high }), ..order }
}

#[test]
fn ranges_are_met_along_with_every_other_option() {
    let any = Order::default();
    let at = |level| Order { level: Some(level), ..any };
    let orders = [
        rated(10, 10),
        rated(15, 15),
        rated(32, 32),
        rated(38, 38),
        rated(76, 79),
        Order { level: Some(Level::Hard), ..rated(34, 90) },
        Order { technique: Some(Technique::NakedPair), ..rated(42, 44) },
        with_clues(80, 99, any),
        with_clues(0, 23, any),
        with_clues(21, 21, Order { symmetry: Symmetry::None, ..any }),
        with_clues(26, 26, at(Level::Easy)),
        with_clues(50, 50, at(Level::Hard)),
        with_clues(33, 35, Order { symmetry: Symmetry::QuarterTurn, ..rated(42, 42) }),
        with_clues(35, 35, Order { technique: Some(Technique::XWing), ..any }),
    ];
    for order in orders.into_iter().flat_map(|order| (0..3).map(move |seed| Order { seed, ..order })) {
        let Generated { givens, solution, .. } = make(order);
        let (rating, clues) = (rating::grade(&givens).unwrap().rating, givens.filled());
        assert_eq!(reference::solutions(&givens, 2), [solution], "{order:?}");
        assert!(order.rating.is_none_or(|range| range.contains(rating)), "{order:?}");
        assert!(order.level.is_none_or(|level| level == rating.level()), "{order:?}");
        assert!(
            order.clues.is_none_or(|range| range.contains(clues.len())) && !givens.is_full(),
            "{order:?}"
        );
        assert!(order.symmetry.orbits(clues).all(|orbit| orbit.is_subset_of(clues)), "{order:?}");
        assert!(
            order.technique.is_none_or(|it| path(&givens).find(|&used| used >= it) == Some(it)),
            "{order:?}"
        );
    }
}

#[test]
fn an_impossible_order_is_refused_with_its_cause() {
    let any = Order::default();
    for (order, cause) in [
        (rated(40, 30), "the rating 4.0-3.0 is reversed; put the lower first"),
        (rated(0, 9), "ratings run from 1.0 to 11.9"),
        (rated(120, 255), "ratings run from 1.0 to 11.9"),
        (rated(13, 14), "no technique is rated 1.3-1.4; try 1.2 or 1.5"),
        (rated(31, 31), "no technique is rated 3.1; try 3.0 or 3.2"),
        (
            Order { level: Some(Level::Hard), ..rated(39, 50) },
            "the rating 3.9-5.0 is outside the level hard, which is rated 2.6 to 3.8",
        ),
        (
            Order { technique: Some(Technique::XWing), ..rated(20, 30) },
            "x-wing is too hard for the rating 2.0-3.0; it needs at least 3.2",
        ),
        (with_clues(30, 25, any), "the clues 30-25 are reversed; put the lower first"),
        (with_clues(0, 16, any), "no puzzle with fewer than 17 clues has one solution"),
        (with_clues(81, 81, any), "a puzzle has at most 80 clues"),
        (
            with_clues(30, 31, Order { symmetry: Symmetry::QuarterTurn, ..any }),
            "the symmetry quarter-turn cannot give 30-31 clues; try 29 or 32",
        ),
    ] {
        assert_eq!(refusal(order), cause);
    }
}

#[test]
fn no_rating_that_a_puzzle_has_is_refused() {
    for seed in 0..300 {
        let tenths = rating::grade(&sample(seed).0).unwrap().rating.tenths();
        assert_eq!(rated(tenths, tenths).check(), Ok(()));
    }
}

#[test]
fn a_search_that_never_gets_down_to_the_clues_says_how_far_it_got() {
    let miss = search(&with_clues(17, 17, Order::default()), 200, &mut |_| ());
    assert!(matches!(miss, Err(Miss::FewestClues(18..30))), "{miss:?}");
}

#[test]
fn a_search_reports_progress_and_stops_at_its_budget() {
    let rare = Order { technique: Some(Technique::HiddenQuad), ..Order::default() };
    let mut reports = Vec::new();
    assert_eq!(search(&rare, 200, &mut |percent| reports.push(percent)), Err(Miss::BudgetSpent));
    assert!(
        reports.is_sorted() && reports.len() > 20 && matches!(reports.last(), Some(90..100)),
        "{reports:?}"
    );
}

/// Everyone must get the same daily puzzle, whatever their version. A change to the generator or the rating
/// that fails here changes past and future days for all players. To accept that, run with `REPIN=1`.
#[test]
fn daily_puzzles_stay_as_they_are() {
    let mut today = String::new();
    for (year, month, day) in [(2027, 1, 1), (2028, 2, 29), (2040, 12, 31)] {
        for level in Level::ALL {
            let givens = daily(level, year, month, day).unwrap().givens;
            today += &format!("{year}-{month:02}-{day:02} {givens} {level}\n");
        }
    }
    let pins = concat!(env!("CARGO_MANIFEST_DIR"), "/src/generate/daily-pins.txt");
    if std::env::var_os("REPIN").is_some() {
        std::fs::write(pins, &today).unwrap();
    }
    assert_eq!(today, std::fs::read_to_string(pins).unwrap());
}
