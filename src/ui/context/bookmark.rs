//! The place that a player left for a lesson.

use leptos::prelude::*;

use crate::play::ParkedHint;
use crate::saves::GameId;

#[derive(Clone)]
pub struct HintBookmark {
    pub game: GameId,
    pub hint: ParkedHint,
    /// Of the hint's walk.
    pub frame: usize,
}

/// It lasts until a game is next opened.
#[derive(Clone, Copy, Default)]
pub struct BookmarkContext(RwSignal<Option<HintBookmark>>);

pub fn use_bookmark() -> BookmarkContext {
    expect_context()
}

impl BookmarkContext {
    pub fn leave(self, bookmark: HintBookmark) {
        self.0.set(Some(bookmark));
    }

    pub fn game(self) -> Option<GameId> {
        self.0.read().as_ref().map(|bookmark| bookmark.game)
    }

    pub fn take(self) -> Option<HintBookmark> {
        self.0.write().take()
    }
}
