//! Every stored game, with those that the store refused held in memory.

use super::key::{GAMES, GameId, Key, Stamp};
use super::record::{self, Summary};
use super::store::{Refused, Store};
use crate::game::{Duration, Game};
use crate::grid::Grid;

const LAST_PLAYED: &str = "ninefold.last";

pub struct Library {
    pub(super) store: Box<dyn Store>,
    unsaved: Vec<Unsaved>,
    /// Spares a full store from being searched for room at every move.
    nothing_to_trim: bool,
}

/// A record that is waiting for room.
struct Unsaved {
    key: String,
    text: String,
    /// Its last save that did reach the store, which stays there until this one does.
    replaces: Option<String>,
}

#[derive(Default)]
pub struct Listing {
    /// The most recently played first.
    pub games: Vec<Summary>,
    /// Records that are damaged, or from a newer version. They are left as they are.
    pub unreadable: usize,
}

impl Library {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, unsaved: Vec::new(), nothing_to_trim: false }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn list(&self) -> Listing {
        self.list_under(GAMES)
    }

    /// The unfinished games of a puzzle, the most recently played first.
    pub fn unfinished(&self, givens: &Grid) -> Vec<Summary> {
        let mut games = self.list_under(&GameId::new(givens, 0).puzzle_prefix()).games;
        games.retain(|summary| !summary.solved && summary.game.board().givens == *givens);
        games
    }

    pub fn find(&self, game: GameId) -> Option<Summary> {
        self.list_under(&game.prefix()).games.into_iter().next()
    }

    /// The game to continue: the one last played, or failing that the latest unfinished one.
    pub fn latest(&self) -> Option<Summary> {
        let last = self.store.get(LAST_PLAYED).and_then(|id| self.find(GameId::parse(&id)?));
        last.filter(|summary| !summary.solved).or_else(|| self.list_unfinished().into_iter().next())
    }

    /// The game with its history.
    pub fn load(&self, summary: &Summary) -> Game {
        summary.with_history(&self.text(&summary.key.to_string()).unwrap_or_default())
    }

    /// Removes a game, and gives its record for `put_back`.
    pub fn delete(&mut self, key: Key) -> Option<String> {
        let text = self.text(&key.to_string())?;
        self.discard(key);
        self.store.remove(&key.game.clock_key());
        Some(text)
    }

    pub fn put_back(&mut self, key: Key, text: String) {
        self.write(key.to_string(), text, None);
        if let Some(summary) = self.summary(&key.to_string()).filter(|summary| !summary.solved) {
            self.set_clock(key, summary.game.time);
        }
    }

    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys(prefix);
        for unsaved in &self.unsaved {
            keys.retain(|key| Some(key) != unsaved.replaces.as_ref() && *key != unsaved.key);
            keys.extend(unsaved.key.starts_with(prefix).then(|| unsaved.key.clone()));
        }
        keys
    }

    pub(super) fn text(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|unsaved| unsaved.key == key);
        unsaved.map(|unsaved| unsaved.text.clone()).or_else(|| self.store.get(key))
    }

    pub(super) fn list_under(&self, prefix: &str) -> Listing {
        self.list_keys(self.keys(prefix))
    }

    /// Only unfinished games have a clock, so they are found without reading thousands of finished ones.
    fn list_unfinished(&self) -> Vec<Summary> {
        let ticking = self.store.keys(GameId::CLOCKS);
        let mut keys = self.keys(GAMES);
        keys.retain(|key| {
            let id = key.get(GAMES.len()..).and_then(|rest| rest.split('.').next());
            ticking.iter().any(|clock| clock.get(GameId::CLOCKS.len()..) == id)
                || self.unsaved.iter().any(|unsaved| unsaved.key == *key)
        });
        let mut games = self.list_keys(keys).games;
        games.retain(|summary| !summary.solved);
        games
    }

    fn list_keys(&self, keys: Vec<String>) -> Listing {
        let mut readable: Vec<Option<Summary>> = Vec::new();
        // Summaries are large, so their places are sorted rather than they themselves.
        let mut order: Vec<(u64, usize)> = Vec::new();
        for summary in keys.iter().filter_map(|key| self.summary(key)) {
            order.insert(
                order.partition_point(|other| other.0 > summary.played),
                (summary.played, readable.len()),
            );
            readable.push(Some(summary));
        }
        let games = order.into_iter().filter_map(|(_, place)| readable[place].take()).collect();
        Listing { games, unreadable: keys.len() - readable.len() }
    }

    pub(super) fn summary(&self, key: &str) -> Option<Summary> {
        let mut summary = Summary::read(Key::parse(key)?, &self.text(key)?)?;
        if !summary.solved {
            summary.game.time = summary.game.time.max(self.clock(summary.key));
        }
        Some(summary)
    }

    /// The time that has been reached on a save since it was written.
    pub(super) fn clock(&self, key: Key) -> Duration {
        let stored = self.store.get(&key.game.clock_key()).unwrap_or_default();
        let time = stored.split_once(' ').filter(|(stamp, _)| Stamp::parse(stamp) == Some(key.stamp));
        Duration(time.and_then(|(_, time)| time.parse().ok()).unwrap_or(0))
    }

    /// A refusal costs only the seconds since the last move.
    pub(super) fn set_clock(&self, key: Key, time: Duration) {
        let _ = self.store.set(&key.game.clock_key(), &format!("{} {}", key.stamp, time.0));
    }

    pub(super) fn set_last_played(&self, game: GameId) {
        let _ = self.store.set(LAST_PLAYED, &game.to_string());
    }

    /// Stores a record, and only then removes the one that it follows.
    pub(super) fn write(&mut self, key: String, text: String, follows: Option<Key>) {
        let replaces = follows.and_then(|earlier| self.take_unsaved(earlier));
        self.unsaved.push(Unsaved { key, text, replaces });
        self.flush();
    }

    pub(super) fn discard(&mut self, key: Key) {
        if let Some(stored) = self.take_unsaved(key) {
            self.store.remove(&stored);
        }
    }

    /// Forgets a save that never reached the store, and gives the key under which the store has its game.
    fn take_unsaved(&mut self, key: Key) -> Option<String> {
        let key = key.to_string();
        match self.unsaved.iter().position(|unsaved| unsaved.key == key) {
            Some(place) => self.unsaved.remove(place).replaces,
            None => Some(key),
        }
    }

    /// Tries again to store what was refused.
    pub fn flush(&mut self) {
        for unsaved in std::mem::take(&mut self.unsaved) {
            if self.set_making_room(&unsaved.key, &unsaved.text).is_err() {
                self.unsaved.push(unsaved);
            } else if let Some(replaced) = &unsaved.replaces {
                self.store.remove(replaced);
            }
        }
    }

    fn set_making_room(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        while self.store.set(key, text).is_err() {
            if self.nothing_to_trim || !self.trim_histories() {
                self.nothing_to_trim = true;
                return Err(Refused);
            }
        }
        self.nothing_to_trim = false;
        Ok(())
    }

    /// Drops the oldest finished games' histories, enough of them that it is seldom needed.
    fn trim_histories(&self) -> bool {
        const ROOM: usize = 100_000;
        let games = self.list_keys(self.store.keys(GAMES)).games;
        let mut freed = 0;
        for summary in games.iter().rev().filter(|summary| summary.solved && summary.has_history) {
            let key = summary.key.to_string();
            let Some(text) = self.store.get(&key) else { continue };
            let trimmed = record::without_history(&text);
            if freed >= ROOM || self.store.set(&key, trimmed).is_err() {
                break;
            }
            freed += text.len() - trimmed.len();
        }
        freed > 0
    }
}
