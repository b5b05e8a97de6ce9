//! Where the player stands today: what Home shows, and what a result offers next.

use super::key::GAMES;
use super::library::Library;
use super::record::{self, Summary};
use crate::game::calendar::{Date, streak};
use crate::logic::Level;

/// A game that was opened and never played is not under way for longer than this.
const UNTOUCHED_MILLISECONDS: u64 = 6 * 60 * 60 * 1000;

#[derive(Clone, Debug)]
pub struct Overview {
    pub today: Date,
    pub under_way: Option<Summary>,
    /// A game of one of today's puzzles: the latest that is solved, or else the latest.
    pub todays_game: Option<Summary>,
    /// The level of the daily puzzle that the player chose last.
    pub daily_level: Level,
    /// The level of the game last opened.
    pub level: Level,
    pub solved_days: Vec<Date>,
    pub is_newcomer: bool,
}

/// Home's main thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature<'a> {
    UnderWay(&'a Summary),
    SolvedToday(&'a Summary),
    TodaysPuzzle,
}

impl Overview {
    /// Only daily and unfinished games are decoded, so thousands of others cost little.
    pub fn of(library: &Library, today: Date) -> Self {
        let mut keys = library.keys(GAMES);
        let is_newcomer = keys.is_empty();
        keys.retain(|key| library.text(key).is_some_and(|text| record::claims_daily(&text)));
        let dailies = library.list_keys(keys);
        let is_todays = |summary: &&Summary| summary.game.daily == Some(today);
        let todays_game = dailies.solved().find(is_todays).or_else(|| dailies.games.iter().find(is_todays));

        let last_level = library.last_played().and_then(|summary| summary.game.level());
        let level = last_level
            .or_else(|| library.list().games.iter().find_map(|summary| summary.game.level()))
            .unwrap_or(Level::Easy);
        let daily_level = todays_game.or(dailies.games.first()).and_then(|summary| summary.game.level());
        let is_alive = |summary: &Summary| {
            summary.game.board().is_played()
                || library.store.now().saturating_sub(summary.played) < UNTOUCHED_MILLISECONDS
        };
        Self {
            today,
            under_way: library.latest().filter(is_alive),
            todays_game: todays_game.cloned(),
            daily_level: daily_level.unwrap_or(level),
            level,
            solved_days: dailies.solved_days(),
            is_newcomer,
        }
    }

    pub fn streak(&self) -> usize {
        streak(&self.solved_days, self.today)
    }

    /// Yesterday, if only its puzzle stands between the player and the streak that they had.
    pub fn missed_day(&self) -> Option<Date> {
        let yesterday = self.today.previous();
        (!self.solved_days.contains(&yesterday) && self.solved_days.contains(&yesterday.previous()))
            .then_some(yesterday)
    }

    pub fn is_today_solved(&self) -> bool {
        self.solved_days.contains(&self.today)
    }

    /// A game that was left unfinished gives way to today's win, until it is played again.
    pub fn feature(&self) -> Feature<'_> {
        match (&self.under_way, self.todays_game.as_ref().filter(|summary| summary.solved)) {
            (Some(game), Some(win)) if game.played < win.played => Feature::SolvedToday(win),
            (Some(game), _) => Feature::UnderWay(game),
            (None, Some(win)) => Feature::SolvedToday(win),
            (None, None) => Feature::TodaysPuzzle,
        }
    }
}
