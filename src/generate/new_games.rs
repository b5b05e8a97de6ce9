//! The app's new games, which fill each level's range. Left to itself, the search mostly gives a level's one or
//! two commonest ratings.

use super::{Generated, Interval, NotFound, Order, SeededRng, Symmetry, generate};
use crate::grid::Grid;
use crate::logic::{Level, Position, Technique, Uniqueness};

/// How often a puzzle is drawn again, because it can be solved without the technique that was wished for.
const REDRAWS: u64 = 100;

/// Between an easy puzzle's 36 and a hard one's 28 or so. The search keeps to the low end of a range, so there are two.
const MEDIUM_CLUES: [Interval<usize>; 2] = [Interval { low: 30, high: 33 }, Interval { low: 32, high: 33 }];

/// The parts of a level's range, in tenths. Each gets an equal share of the new games.
pub(super) fn bands(level: Level) -> &'static [(u8, u8)] {
    match level {
        Level::Easy => &[],
        Level::Medium => &[(17, 19), (20, 20), (23, 23), (25, 25)],
        Level::Hard => &[(26, 26), (28, 28), (30, 30), (32, 32), (34, 34), (36, 38)],
        Level::Expert => &[(40, 41), (42, 42), (43, 44), (45, 49), (50, 56), (57, 64)],
        Level::Master => &[(65, 67), (68, 70), (71, 71), (72, 72), (73, 75), (76, 79)],
        Level::Extreme => &[(80, 82), (83, 83), (84, 84), (85, 88), (89, 94)],
    }
}

/// What a player asks of a new game, beyond its level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Wishes {
    pub technique: Option<Technique>,
    pub symmetry: Symmetry,
}

impl Wishes {
    /// The easiest level that can meet them.
    pub fn lowest_level(self) -> Level {
        self.technique.map_or(Level::Easy, |technique| technique.rating().level())
    }
}

/// Whether to offer the technique to players: natively, a puzzle of its level mostly takes under a second.
pub fn is_quick_to_find(technique: Technique) -> bool {
    use Technique::*;
    const SLOW: &[Technique] = &[
        DirectClaiming,
        UniqueRectangle5,
        AvoidableRectangle,
        NakedQuad,
        Jellyfish,
        HiddenQuad,
        FinnedJellyfish,
        SashimiJellyfish,
        AlignedPairExclusion,
        XChain,
        GroupedAic,
        AlsXz,
        AlignedTripleExclusion,
        AlsXyWing,
        DeathBlossom,
        AlsChain,
        Nishio,
        NestedForcingChain,
    ];
    !SLOW.contains(&technique)
}

/// A puzzle for a new game. Unlike a daily puzzle or a booklet's, it may change between releases.
pub fn new_game(
    level: Level,
    wishes: Wishes,
    seed: u64,
    progress: &mut dyn FnMut(u8),
) -> Result<Generated, NotFound> {
    let mut game = generate(&order_for(level, wishes, seed), progress)?;
    for redraw in 1..=REDRAWS {
        if !wishes.technique.is_some_and(|technique| is_avoidable(technique, &game.givens)) {
            break;
        }
        game = generate(&order_for(level, wishes, seed.wrapping_add(redraw << 32)), progress)?;
    }
    Ok(game)
}

/// The scale rates two patterns below the naked single. A player, who knows that one, can often do without them.
fn is_avoidable(technique: Technique, givens: &Grid) -> bool {
    if !matches!(technique, Technique::DirectPointing | Technique::DirectHiddenPair) {
        return false;
    }
    let mut position = Position::new(givens, Uniqueness::Proven);
    let simpler = Technique::ALL[..technique as usize].iter().chain([&Technique::NakedSingle]);
    while let Some(step) = simpler.clone().find_map(|other| other.first(&position)) {
        position.apply(&step);
    }
    position.grid.is_full()
}

pub(super) fn order_for(level: Level, Wishes { technique, symmetry }: Wishes, seed: u64) -> Order {
    // Not the search's own stream, whose first draft would then go with the band.
    let mut rng = SeededRng::new(!seed);
    let bands = bands(level);
    let rating = match bands.get(rng.below(bands.len())) {
        Some(&(low, high)) if technique.is_none() => Some(Interval::of_tenths(low, high)),
        _ => None,
    };
    let clues = (level == Level::Medium).then(|| MEDIUM_CLUES[rng.below(MEDIUM_CLUES.len())]);
    Order { level: Some(level), technique, rating, clues, symmetry, seed }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::time::Instant;

    use super::*;

    fn tally<T: Ord>(values: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
        let mut counts = BTreeMap::new();
        values.into_iter().for_each(|value| *counts.entry(value).or_default() += 1);
        counts
    }

    fn plain_game(level: Level, seed: u64) -> Generated {
        new_game(level, Wishes::default(), seed, &mut |_| ()).unwrap()
    }

    #[test]
    fn from_hard_up_no_rating_is_even_allowed_in_a_quarter_of_the_games() {
        for level in Level::ALL.into_iter().filter(|&level| level >= Level::Hard) {
            let ordered = (0..300).map(|seed| order_for(level, Wishes::default(), seed).allowed_ratings());
            let allowed = tally(ordered.flat_map(|ratings| ratings.low.tenths()..=ratings.high.tenths()));
            assert!(allowed.values().all(|&games| games < 300 / 4), "{level}: {allowed:?}");
        }
    }

    #[test]
    fn new_games_have_their_level_and_varied_ratings() {
        for level in Level::ALL {
            let games: Vec<_> = (0..12).map(|seed| plain_game(level, seed)).collect();
            let ratings = tally(games.iter().map(|game| game.grade.rating));
            assert!(ratings.keys().all(|rating| rating.level() == level), "{level}: {ratings:?}");
            assert!(level == Level::Easy || ratings.len() >= 4, "{level}: {ratings:?}");
            let clues = match level {
                Level::Easy => 36..=40,
                Level::Medium => 30..=33,
                _ => 17..=32,
            };
            assert!(games.iter().all(|game| clues.contains(&game.givens.filled().len())), "{level}");
        }
    }

    #[test]
    fn every_wish_makes_a_possible_order_from_its_lowest_level_up() {
        for technique in Technique::ALL.iter().copied().map(Some).chain([None]) {
            for (&symmetry, level) in Symmetry::ALL.iter().flat_map(|it| Level::ALL.map(|level| (it, level)))
            {
                let wishes = Wishes { technique, symmetry };
                for order in (0..20).map(|seed| order_for(level, wishes, seed)) {
                    assert_eq!(order.check().is_ok(), level >= wishes.lowest_level(), "{order:?}");
                }
            }
        }
    }

    #[test]
    #[ignore = "prints the figures of docs/generator.md"]
    fn measure_new_games() {
        for level in Level::ALL {
            let timed = |seed| {
                let start = Instant::now();
                (plain_game(level, seed), start.elapsed())
            };
            let (games, mut times): (Vec<_>, Vec<_>) = (0..300).map(timed).unzip();
            times.sort();
            println!("{level}: median {:.1?}, 99th percentile {:.1?}", times[150], times[297]);
            println!("  ratings in tenths {:?}", tally(games.iter().map(|game| game.grade.rating.tenths())));
            println!("  clues {:?}", tally(games.iter().map(|game| game.givens.filled().len())));
        }
    }
}
