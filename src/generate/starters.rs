//! Ready-made puzzles, so that a first game need not wait for the worker. `scripts/find-starters` makes them.
//!
//! This runs in the page, so it must call no solver, finder or generator.

use super::{Disguise, SeededRng};
use crate::grid::Grid;
use crate::logic::{Level, Rating};

/// A puzzle and its rating on each line.
const STARTERS: &str = include_str!("starters.txt");

/// A puzzle of this level with its rating, at once: one of a few, in one of millions of disguises.
pub fn starter(level: Level, seed: u64) -> (Grid, Rating) {
    let mut rng = SeededRng::new(seed);
    let starters = of_level(level);
    let (givens, rating) = starters[rng.below(starters.len())];
    (Disguise::keeping_half_turn(&mut rng).grid(&givens), rating)
}

fn of_level(level: Level) -> Vec<(Grid, Rating)> {
    STARTERS.lines().filter_map(read).filter(|(_, rating)| rating.level() == level).collect()
}

fn read(line: &str) -> Option<(Grid, Rating)> {
    let (givens, rating) = line.split_once(' ')?;
    let tenths = rating.replace('.', "").parse().ok()?;
    Some((givens.parse().ok()?, Rating::from_tenths(tenths)))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::generate::new_games::{bands, order_for};
    use crate::generate::{Interval, Order, Symmetry, Wishes, generate};
    use crate::logic::rating::grade;
    use crate::solve::{Verdict, solve};

    const PER_LEVEL: usize = 8;
    /// The rater takes the first of equal steps, so a disguise can change its path, and with it the rating.
    /// A starter has kept its rating under this many.
    const TRIALS: u64 = 500;

    fn rating_of(givens: &Grid) -> Option<Rating> {
        grade(givens).map(|grade| grade.rating)
    }

    #[test]
    fn every_level_has_its_starters_and_they_are_rated_as_listed() {
        assert_eq!(STARTERS.lines().count(), PER_LEVEL * Level::ALL.len());
        for level in Level::ALL {
            assert_eq!(of_level(level).len(), PER_LEVEL, "{level}");
            for (givens, rating) in of_level(level) {
                assert_eq!(rating_of(&givens), Some(rating), "{givens}");
            }
        }
    }

    #[test]
    fn the_starters_are_spread_as_new_games_are() {
        for level in Level::ALL {
            let starters = of_level(level);
            for &(low, high) in bands(level) {
                let in_band = starters.iter().filter(|(_, rating)| (low..=high).contains(&rating.tenths()));
                assert!(matches!(in_band.count(), 1..=2), "{level}: {low}-{high}");
            }
        }
        assert!(of_level(Level::Medium).iter().all(|(givens, _)| (30..=33).contains(&givens.filled().len())));
    }

    #[test]
    fn a_disguised_starter_keeps_its_one_solution_its_rating_and_its_symmetry() {
        for level in Level::ALL {
            for seed in 0..20 {
                let (givens, rating) = starter(level, seed);
                assert!(matches!(solve(&givens), Verdict::Unique(_)), "{givens}");
                assert_eq!((rating_of(&givens), rating.level()), (Some(rating), level), "{givens}");
                let clues = givens.filled();
                assert!(Symmetry::HalfTurn.orbits(clues).all(|orbit| orbit.is_subset_of(clues)), "{givens}");
            }
        }
    }

    #[test]
    fn each_seed_gives_its_own_puzzle() {
        let puzzles: BTreeSet<_> = (0..1000).map(|seed| starter(Level::Easy, seed).0).collect();
        assert_eq!(puzzles.len(), 1000);
        assert!(puzzles.contains(&starter(Level::Easy, 7).0));
        let patterns: BTreeSet<_> = puzzles.iter().map(Grid::filled).collect();
        assert!(patterns.len() > 800, "{}", patterns.len());
    }

    fn keeps_its_rating(givens: &Grid, rating: Rating) -> bool {
        // Other seeds than the tests use, so that those are a check.
        let mut disguises = (0..TRIALS).map(|trial| Disguise::keeping_half_turn(&mut SeededRng::new(!trial)));
        disguises.all(|disguise| rating_of(&disguise.grid(givens)) == Some(rating))
    }

    #[test]
    #[ignore = "takes a minute, and rewrites starters.txt"]
    fn rebuild_starters() {
        let mut lines = String::new();
        for level in Level::ALL {
            // One seed gives kindred puzzles at different levels, so each level has its own.
            let mut orders = (1000 * level as u64..).map(|seed| order_for(level, Wishes::default(), seed));
            let mut bands = bands(level).iter().cycle();
            for _ in 0..PER_LEVEL {
                let rating = bands.next().map(|&(low, high)| Interval::of_tenths(low, high));
                let puzzle = orders
                    .by_ref()
                    .filter_map(|order| generate(&Order { rating, ..order }, &mut |_| ()).ok())
                    .find(|puzzle| keeps_its_rating(&puzzle.givens, puzzle.grade.rating))
                    .unwrap();
                lines += &format!("{} {}\n", puzzle.givens, puzzle.grade.rating);
            }
        }
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/generate/starters.txt"), lines).unwrap();
    }
}
