//! Tabs that play one game at once, die at any moment, meet a full store and hear of each other late.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::fake::{Browser, Tab};
use crate::game::tests::{PUZZLE, digit, game};
use crate::game::{Action, Mode};
use crate::puzzle::{Coord, CoordSet, Possibility};
use crate::saves::{Library, OpenGame, TabNews};

struct Player {
    tab: Tab,
    library: Library,
    open: OpenGame,
}

impl Player {
    fn arrive(browser: &Browser) -> Self {
        let tab = browser.tab();
        let mut library = tab.library();
        let mut open = match library.unfinished(game(PUZZLE).board().puzzle()).into_iter().next() {
            Some(summary) => OpenGame::resume(&library, summary),
            None => OpenGame::start(&mut library, game(PUZZLE)),
        };
        open.sync(&mut library);
        Self { tab, library, open }
    }

    /// Gives the color, if the page would show it as saved.
    fn paint(&mut self, color: Possibility) -> Option<Possibility> {
        self.open.refresh(&mut self.library);
        self.open.game.act(&Action::Toggle(CoordSet::of(color.coord), Mode::Color, color.symbol), true);
        self.open.save(&mut self.library);
        (!self.library.has_unsaved()).then_some(color)
    }
}

/// Each move paints a color that no other does, so a lost one is a color that no stored game has.
fn run(seed: u64) -> usize {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let browser = Browser::default();
    let mut players: Vec<_> = (0..2 + seed % 2).map(|_| Player::arrive(&browser)).collect();
    let (mut saved, mut splits) = (Vec::new(), 0);

    for turn in 0..40 {
        let number = random.random_range(0..players.len() as u32) as usize;
        let player = &mut players[number];
        let color = Possibility { coord: Coord::at(turn / 9, turn % 9), symbol: digit(1) };
        match random.random_range(0..20) {
            0..6 => saved.extend(player.paint(color)),
            6..15 => {
                (0..random.random_range(1..8)).for_each(|_| _ = player.tab.receive());
                splits += usize::from(player.open.sync(&mut player.library) == TabNews::Split);
            }
            15 => {
                // As pausing does: a save with no move in it.
                player.open.refresh(&mut player.library);
                player.open.save(&mut player.library);
            }
            16 => *player = Player::arrive(&browser),
            17 => {
                browser.0.borrow_mut().writes_left = Some(random.random_range(0..3));
                saved.extend(player.paint(color));
                browser.0.borrow_mut().writes_left = None;
                *player = Player::arrive(&browser);
            }
            _ => browser.0.borrow_mut().quota = random.random_ratio(1, 3).then_some(0),
        }
    }

    let stored = browser.library().list();
    assert_eq!(stored.unreadable, 0, "seed {seed}");
    for color in saved {
        let mut boards = stored.games.iter().map(|summary| summary.game.board());
        assert!(
            boards.any(|board| board[color.coord].colors.contains(color.symbol)),
            "seed {seed} lost {color:?}"
        );
    }
    splits
}

#[test]
fn no_interleaving_loses_a_move_that_was_shown_as_saved() {
    let splits: usize = (0..10_000).map(run).sum();
    assert!(splits > 1000, "the tabs should often race, and did so {splits} times");
}
