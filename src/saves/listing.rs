use super::key::GameId;
use super::record::Summary;
use crate::game::calendar::Date;
use crate::logic::Level;

#[derive(Default)]
pub struct Listing {
    /// The most recently played first.
    pub games: Vec<Summary>,
    /// Records that are damaged, or from a newer version. They are left as they are.
    pub unreadable: usize,
}

impl Listing {
    pub fn solved(&self) -> impl DoubleEndedIterator<Item = &Summary> {
        self.games.iter().filter(|summary| summary.solved)
    }

    /// The latest game of a day's puzzle.
    pub fn daily(&self, date: Date, level: Level) -> Option<&Summary> {
        self.games
            .iter()
            .find(|summary| summary.game.daily == Some(date) && summary.game.level() == Some(level))
    }

    /// The days of which some daily puzzle is solved.
    pub fn solved_days(&self) -> Vec<Date> {
        self.solved().filter_map(|summary| summary.game.daily).collect()
    }

    /// Whether this game is the latest result of its kind, and the quickest.
    ///
    /// Games with hints and games without are compared apart, and a first result beats nothing.
    pub fn is_new_best(&self, id: GameId) -> bool {
        let kind = |summary: &Summary| (summary.game.level(), summary.game.hints > 0);
        let Some(own) = self.solved().find(|summary| summary.key.game == id) else { return false };
        let mut results = self.solved().filter(|summary| kind(summary) == kind(own));
        let is_latest = results.next().is_some_and(|latest| latest.key.game == id);
        let best = results.map(|summary| summary.game.time).min();
        own.game.level().is_some() && is_latest && best.is_some_and(|best| own.game.time < best)
    }
}
