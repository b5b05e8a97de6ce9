use std::collections::BTreeSet;

use super::*;
use crate::grid::{Cell, Digit, House, HouseKind};
use crate::logic::path::Path;
use crate::logic::{Position, Uniqueness, rating};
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
            let Generated { givens, solution, .. } = make(Order { level, symmetry, seed, technique: None });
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
    assert_eq!(generate(&impossible, &mut |_| panic!("it should not search")), Err(NotFound));
}

#[test]
fn a_search_reports_progress_and_stops_at_its_budget() {
    let rare = Order { technique: Some(Technique::HiddenQuad), ..Order::default() };
    let mut reports = Vec::new();
    assert_eq!(search(&rare, 200, &mut |percent| reports.push(percent)), Err(NotFound));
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
