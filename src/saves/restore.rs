//! Merging a backup into the store, in time that grows only as the two do.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::backup::{self, BadBackup, KEPT};
use super::collection::{COLLECTIONS, Collection};
use super::course;
use super::key::{GameId, SaveKey, Stamp};
use super::library::Library;
use super::record::{self, Summary};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Games that were added or brought up to date.
    pub games: usize,
    /// Games for which the store had no room.
    pub left_out: usize,
    /// Finished games that were restored without their moves, for lack of room.
    pub without_moves: usize,
    pub collections: usize,
    pub collections_left_out: usize,
}

/// Nothing is changed unless the whole file is sound.
pub fn restore(library: &mut Library, bytes: &[u8]) -> Result<Restored, BadBackup> {
    let (mut incoming, mut collections) = (Vec::new(), Vec::new());
    for (key, text) in backup::read(bytes)? {
        match SaveKey::parse(&key).and_then(|key| Summary::read(key, &text)) {
            Some(summary) => incoming.push((summary, text)),
            None if key.starts_with(COLLECTIONS) => collections.push((key, text)),
            None => merge_value(library, key, text),
        }
    }
    // Room goes first to unfinished games, then to the latest results, then to collections, and last to
    // finished games' moves.
    incoming.sort_by_key(|(summary, _)| (summary.solved, Reverse(summary.played)));
    let mut stored = StoredGames::of(library);
    let (mut restored, mut whole_records) = (Restored::default(), Vec::new());
    for (summary, text) in incoming {
        let Some((key, replaced)) = stored.place_for(&summary, library) else { continue };
        let essential = if summary.solved { record::first_line(&text) } else { &text };
        if library.store.set(&key.to_string(), essential).is_err() {
            restored.left_out += 1;
            continue;
        }
        if let Some(replaced) = replaced.filter(|&replaced| replaced != key) {
            library.discard(replaced);
        }
        if !summary.solved {
            library.set_clock(key, summary.game.time);
        } else if summary.has_history {
            whole_records.push((key, text));
        }
        stored.note(&Summary { key, ..summary });
        restored.games += 1;
    }
    for (key, text) in collections {
        let has_puzzles = |text: &str| Collection::read(&key, text).map(|it| it.has_puzzles());
        let is_wanted = |here: String| (has_puzzles(&here), has_puzzles(&text)) == (Some(false), Some(true));
        if library.store.get(&key).is_none_or(is_wanted) {
            match library.shelve(&key, &text) {
                Ok(()) => restored.collections += 1,
                Err(_) => restored.collections_left_out += 1,
            }
        }
    }
    for (key, text) in whole_records {
        restored.without_moves += usize::from(library.set_expendable(&key.to_string(), &text).is_err());
    }
    Ok(restored)
}

/// A run of saves, by its puzzle and its number. A game that was parted from a rival keeps both.
type RunId = (u32, u32);

/// What the store holds, indexed so that no game has to be compared with all the others.
#[derive(Default)]
struct StoredGames {
    /// How far into each run some stored game has come.
    reached: HashMap<RunId, u32>,
    /// The stored save with which each run ends.
    ends: HashMap<RunId, StoredSave>,
    by_id: HashMap<GameId, StoredSave>,
}

#[derive(Clone, Copy)]
struct StoredSave {
    key: SaveKey,
    solved: bool,
    deleted: bool,
    played: u64,
}

impl StoredGames {
    fn of(library: &Library) -> Self {
        let mut stored = Self::default();
        for summary in &library.list().games {
            stored.note(summary);
        }
        stored
    }

    fn note(&mut self, summary: &Summary) {
        let &Summary { key, solved, deleted, played, .. } = summary;
        for stamp in lineage(summary) {
            let reached = self.reached.entry(run_id(key, stamp)).or_default();
            *reached = stamp.count.max(*reached);
        }
        let save = StoredSave { key, solved, deleted, played };
        self.ends.insert(run_id(key, key.stamp), save);
        self.by_id.insert(key.game, save);
    }

    /// The key to store a game under, and the save that it replaces. `None` if it has nothing new.
    fn place_for(&self, incoming: &Summary, library: &Library) -> Option<(SaveKey, Option<SaveKey>)> {
        let key = incoming.key;
        let namesake = self.by_id.get(&key.game);
        if namesake.is_some_and(|here| here.key == key && here.deleted && !incoming.deleted) {
            return Some((key, None));
        }
        let is_included =
            self.reached.get(&run_id(key, key.stamp)).is_some_and(|&count| count >= key.stamp.count);
        // A long line of descent forgets its start, but a game that has since been solved has passed this save.
        let is_outgrown =
            namesake.is_some_and(|here| here.solved && !incoming.solved && here.played >= incoming.played);
        if is_included || is_outgrown {
            return None;
        }
        let ends = lineage(incoming).filter_map(|stamp| self.ends.get(&run_id(key, stamp)));
        let earlier = ends.map(|here| here.key).find(|here| incoming.includes(here.stamp));
        if namesake.is_some_and(|here| Some(here.key) != earlier) {
            let game = GameId::new(incoming.game.board().puzzle(), library.store.random());
            return Some((SaveKey { game, ..key }, earlier));
        }
        Some((key, earlier))
    }
}

fn run_id(key: SaveKey, stamp: Stamp) -> RunId {
    (key.game.puzzle(), stamp.run)
}

fn lineage(summary: &Summary) -> impl Iterator<Item = Stamp> {
    summary.ancestors.iter().copied().chain([summary.key.stamp])
}

/// What is here already stays, unless the backup has come further in the course.
fn merge_value(library: &mut Library, key: String, text: String) {
    let is_better = |here: String| course::is_further(&key, &text, &here);
    if KEPT.iter().any(|prefix| key.starts_with(prefix)) && library.text(&key).is_none_or(is_better) {
        // The backup still has whatever the store refuses.
        let _ = library.store.set(&key, &text);
    }
}
