//! The library's collections. They take only spare room, and give it up to a game.

use super::collection::{COLLECTIONS, Collection, CollectionId};
use super::library::Library;
use super::progress::ProgressIndex;
use super::record;
use super::store::Refused;
use crate::puzzle::Puzzle;

/// For all collections together: about a fifth of a browser's storage.
const MOST_BYTES: usize = 1_000_000;
/// A collection is kept only where this much is still free for games afterwards.
const LEFT_FOR_GAMES: usize = 100_000;

#[derive(Clone, Default, PartialEq)]
pub struct Shelf {
    /// The latest first.
    pub collections: Vec<Collection>,
    /// Those that are damaged, or from a newer version. They are left as they are.
    pub unreadable: usize,
}

impl Library {
    pub fn shelf(&self) -> Shelf {
        let (keys, mut collections) = (self.store.keys(COLLECTIONS), Vec::<Collection>::new());
        for collection in keys.iter().filter_map(|key| self.collection_at(key)) {
            let place = collections.partition_point(|later| later.added >= collection.added);
            collections.insert(place, collection);
        }
        Shelf { unreadable: keys.len() - collections.len(), collections }
    }

    pub fn collection(&self, id: CollectionId) -> Option<Collection> {
        self.collection_at(&id.key())
    }

    /// One that is already here stays as it is.
    pub fn keep_collection(&mut self, mut collection: Collection) -> Result<(), Refused> {
        if self.collection(collection.id).is_some_and(|here| here.has_puzzles()) {
            return Ok(());
        }
        collection.added = self.store.now();
        self.shelve(&collection.id.key(), &collection.write())
    }

    /// Its games stay. Gives the collection, for `put_back_collection`.
    pub fn delete_collection(&self, id: CollectionId) -> Option<Collection> {
        let collection = self.collection(id)?;
        self.store.remove(&id.key());
        Some(collection)
    }

    pub fn put_back_collection(&mut self, collection: &Collection) -> Result<(), Refused> {
        self.set_expendable(&collection.id.key(), &collection.write())
    }

    /// The latest collection that has this puzzle and an unsolved one, and the number of the next such.
    pub fn next_in_collection(&self, puzzle: &Puzzle) -> Option<(CollectionId, usize)> {
        let (givens, mut collections) = (puzzle.to_classic()?, self.shelf().collections);
        collections.retain(|collection| collection.contains(&givens));
        let index = (!collections.is_empty()).then(|| ProgressIndex::of(&self.list()))?;
        collections.into_iter().find_map(|collection| {
            let entries = collection.entries();
            let place = entries.iter().position(|entry| entry.givens == givens)?;
            let next = index.unsolved_from(place + 1, &entries).filter(|next| next.givens != givens)?;
            Some((collection.id, next.number))
        })
    }

    /// Stores a collection's text, if there is room to spare.
    pub(super) fn shelve(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        let keys = self.store.keys(COLLECTIONS);
        let used: usize = keys.iter().filter_map(|key| self.store.get(key)).map(|text| text.len()).sum();
        if used + text.len() > MOST_BYTES {
            return Err(Refused);
        }
        // A store does not say how much room it has. Should the tab close here, the reader ignores the spaces.
        self.set_expendable(key, &[text, &" ".repeat(LEFT_FOR_GAMES)].concat())?;
        self.store.set(key, text)
    }

    /// Drops the puzzles of the oldest collection that has any. Its first line stays, to tell the player.
    pub(super) fn empty_a_collection(&self) -> bool {
        self.shelf().collections.iter().rfind(|collection| collection.has_puzzles()).is_some_and(|oldest| {
            self.store.set(&oldest.id.key(), record::first_line(&oldest.write())).is_ok()
        })
    }

    fn collection_at(&self, key: &str) -> Option<Collection> {
        Collection::read(key, &self.store.get(key)?)
    }
}
