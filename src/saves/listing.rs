use super::key::GameId;
use super::record::Summary;
use crate::game::calendar::Date;
use crate::game::stats::{Finish, Standing};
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

    /// How a solved game compares with those finished before it at its level. An unrated one has no peers.
    pub fn standing(&self, id: GameId) -> Option<Standing> {
        let mut from_own =
            self.solved().skip_while(|summary| summary.key.game != id).map(|summary| &summary.game);
        let own = from_own.next().filter(|own| own.level().is_some())?;
        let earlier: Vec<_> = from_own.filter(|game| game.level() == own.level()).map(Finish::of).collect();
        Some(Standing::of(Finish::of(own), &earlier))
    }
}
