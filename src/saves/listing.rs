use super::key::GameId;
use super::record::Summary;
use crate::game::calendar::Date;
use crate::logic::Level;

#[derive(Default)]
pub struct Listing {
    /// The most recently played first, with the results of deleted games among them.
    pub games: Vec<Summary>,
    /// Records that are damaged, or from a newer version. They are left as they are.
    pub unreadable: usize,
}

impl Listing {
    pub fn solved(&self) -> impl DoubleEndedIterator<Item = &Summary> {
        self.games.iter().filter(|summary| summary.solved)
    }

    /// The game of a day's puzzle: one that was solved, or else the latest.
    pub fn daily(&self, date: Date, level: Level) -> Option<&Summary> {
        let is_of_the_day =
            |summary: &&Summary| summary.game.daily == Some(date) && summary.game.level() == Some(level);
        self.solved().find(is_of_the_day).or_else(|| self.games.iter().find(is_of_the_day))
    }

    /// The days of which some daily puzzle is solved.
    pub fn solved_days(&self) -> Vec<Date> {
        self.solved().filter_map(|summary| summary.game.daily).collect()
    }

    /// Whether this game is the latest unassisted result of its level, and the quickest.
    ///
    /// A first result beats nothing.
    pub fn is_new_best(&self, id: GameId) -> bool {
        let Some(own) = self.solved().find(|summary| summary.key.game == id) else { return false };
        let mut results =
            self.solved().filter(|it| it.game.is_unassisted() && it.game.level() == own.game.level());
        let is_latest = results.next().is_some_and(|latest| latest.key.game == id);
        let best = results.map(|summary| summary.game.time).min();
        own.game.level().is_some() && is_latest && best.is_some_and(|best| own.game.time < best)
    }
}
