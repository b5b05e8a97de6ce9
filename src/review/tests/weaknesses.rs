//! The review must find a player's weakness, and none in a flawless player.

use super::players::{Player, givens_of, puzzle, wait, write};
use crate::game::{Game, Mode, weak_spots};
use crate::generate::SeededRng;
use crate::grid::Candidate;
use crate::logic::{Level, Technique};
use crate::review::{Moment, MomentKind, costs, review};
use crate::solve::solve;

const GAMES: u64 = 8;

fn named(player: Player, puzzles: &[Game], seed: u64) -> Vec<Technique> {
    let games = (seed * 100..).zip(puzzles).map(|(seed, puzzle)| player.play(puzzle.clone(), seed));
    let costs: Vec<_> = games.map(|game| costs(&game)).collect();
    weak_spots(&costs).iter().map(|spot| spot.technique).collect()
}

#[test]
fn a_known_weakness_is_named_and_seldom_anything_else() {
    use Technique::*;
    let (mut players, mut first, mut alone) = (0, 0, 0);
    for weakness in
        [HiddenSingle, NakedSingle, Pointing, NakedPair, XWing, Skyscraper, XyWing, UniqueRectangle1, XyChain]
    {
        let is_met = |game: &Game| {
            !Player::default().play_until(game.clone(), 0, |step| step.technique == weakness).is_solved()
        };
        let puzzles = (0..).map(|seed| puzzle(Some(weakness.rating().level()), Some(weakness), seed));
        let puzzles: Vec<_> = puzzles.filter(is_met).take(15).collect();
        for habits in 0..8 {
            let player = Player {
                keeps_marks: habits & 1 > 0,
                is_interrupted: habits & 2 > 0,
                is_slow_at: (habits & 4 > 0).then_some(weakness),
                asks_about: (habits & 4 == 0).then_some(weakness),
                ..Player::default()
            };
            let named = named(player, &puzzles, habits);
            assert!(named.contains(&weakness), "{player:?}: {named:?}");
            players += 1;
            first += usize::from(named[0] == weakness);
            alone += usize::from(named.len() == 1);
        }
    }
    println!("of {players} players, {first} had it named first, and {alone} alone");
    assert!(alone * 10 >= players * 9, "{alone} of {players}");
}

#[test]
fn a_flawless_player_has_no_weakness_and_no_moment_but_fine_finds() {
    let mut finds = 0;
    for level in Level::ALL {
        let puzzles: Vec<_> = (0..GAMES).map(|seed| puzzle(Some(level), None, seed)).collect();
        for keeps_marks in [false, true] {
            let player = Player { keeps_marks, ..Player::default() };
            let mut all_costs = Vec::new();
            for (seed, puzzle) in (0..).zip(&puzzles) {
                let game = player.play(puzzle.clone(), seed);
                let review = review(&game).unwrap();
                // Minutes spent on a run of hard steps are a stall, though no fault.
                let is_fair = |it: &Moment| {
                    it.kind == MomentKind::Find || it.kind == MomentKind::Stall && it.to - it.from >= 180
                };
                assert!(game.is_solved() && review.moments.iter().all(is_fair), "{level} {seed}");
                finds += review.moments.iter().filter(|it| it.kind == MomentKind::Find).count();
                all_costs.push(review.costs);
            }
            assert_eq!(weak_spots(&all_costs), [], "{level} {player:?}");
        }
    }
    assert!(finds > 100, "{finds}");
}

#[test]
fn a_player_who_looks_a_few_singles_ahead_is_never_said_to_leap() {
    for (level, seed) in Level::ALL[..4].iter().flat_map(|&level| (0..25).map(move |seed| (level, seed))) {
        let player = Player { looks_ahead: true, keeps_marks: seed % 2 == 0, ..Player::default() };
        let game = player.play(puzzle(Some(level), None, seed), seed);
        let moments = review(&game).unwrap().moments;
        assert!(
            moments.iter().all(|it| !matches!(it.kind, MomentKind::Leap | MomentKind::Mistake)),
            "{level} {seed}"
        );
    }
}

#[test]
fn a_player_who_copies_the_solution_mostly_leaps() {
    for (level, seconds) in Level::ALL[..4].iter().flat_map(|level| [(level, 5), (level, 40)]) {
        let leaps = |&seed: &u64| {
            let mut game = puzzle(Some(*level), None, seed);
            let solution = solve(&givens_of(&game)).solution().unwrap();
            for (cell, digit) in SeededRng::new(seed).shuffled(solution.entries()) {
                wait(&mut game, seconds);
                write(&mut game, Mode::Normal, Candidate::new(cell, digit));
            }
            review(&game).unwrap().moments.iter().any(|moment| moment.kind == MomentKind::Leap)
        };
        let caught = (0..20).filter(leaps).count();
        println!("{level}, {seconds} s a digit: a leap in {caught} of 20 games");
        assert!(caught >= 10, "{level}: {caught}");
    }
}
