//! The player's progress through a collection. It is worked out from the games, so it cannot disagree with them.

use std::collections::HashMap;

use super::collection::CollectionEntry;
use super::key::GameId;
use super::listing::Listing;
use crate::game::Duration;
use crate::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleProgress {
    New,
    UnderWay,
    /// The time of its first solve, and that game unless it was deleted.
    Solved(Duration, Option<GameId>),
}

/// For each puzzle that has a game, how it stands and when it was last played.
pub struct ProgressIndex(HashMap<Grid, (PuzzleProgress, u64)>);

impl ProgressIndex {
    pub fn of(listing: &Listing) -> Self {
        let mut index = HashMap::new();
        for summary in &listing.games {
            let Some(givens) = summary.game.board().puzzle().to_classic() else { continue };
            let (progress, _) = index.entry(givens).or_insert((PuzzleProgress::UnderWay, summary.played));
            if summary.solved {
                *progress =
                    PuzzleProgress::Solved(summary.game.time, (!summary.deleted).then_some(summary.key.game));
            }
        }
        Self(index)
    }

    pub fn get(&self, entry: &CollectionEntry) -> PuzzleProgress {
        self.0.get(&entry.givens).map_or(PuzzleProgress::New, |&(progress, _)| progress)
    }

    pub fn count_solved(&self, entries: &[CollectionEntry]) -> usize {
        entries.iter().filter(|entry| self.is_solved(entry)).count()
    }

    /// Where to go on: the puzzle last played, or the first unsolved one after it.
    pub fn next<'a>(&self, entries: &'a [CollectionEntry]) -> Option<&'a CollectionEntry> {
        let played = |place: &usize| self.0.get(&entries[*place].givens).map(|&(_, played)| played);
        self.unsolved_from((0..entries.len()).rev().max_by_key(played)?, entries)
    }

    /// After the last entry, it looks among the earlier ones.
    pub(super) fn unsolved_from<'a>(
        &self,
        place: usize,
        entries: &'a [CollectionEntry],
    ) -> Option<&'a CollectionEntry> {
        let (earlier, later) = entries.split_at_checked(place)?;
        later.iter().chain(earlier).find(|entry| !self.is_solved(entry))
    }

    fn is_solved(&self, entry: &CollectionEntry) -> bool {
        matches!(self.get(entry), PuzzleProgress::Solved(..))
    }
}
