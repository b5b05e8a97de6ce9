use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::game::Game;
use crate::platform::{BrowserStore, files, host, time};
use crate::saves::{Library, OpenGame, backup};
use crate::ui::listener::use_listener;

/// The player's games and preferences.
#[derive(Clone, Copy)]
pub struct StoreContext {
    library: StoredValue<Library, LocalStorage>,
    has_unsaved: RwSignal<bool>,
    has_asked_to_persist: StoredValue<bool>,
    may_be_erased: RwSignal<bool>,
}

pub fn use_store() -> StoreContext {
    expect_context()
}

impl StoreContext {
    pub(super) fn new() -> Self {
        let store = Self {
            library: StoredValue::new_local(Library::new(Box::new(BrowserStore::open()))),
            has_unsaved: RwSignal::new(false),
            has_asked_to_persist: StoredValue::new(false),
            may_be_erased: RwSignal::new(false),
        };
        spawn_local(async move { store.may_be_erased.set(!BrowserStore::is_persistent().await) });
        use_listener(window(), leptos::ev::beforeunload, move |event| {
            store.change(Library::flush);
            if store.has_unsaved.get_untracked() {
                event.prevent_default();
            }
        });
        store
    }

    /// Not reactive: the store can change in other tabs too, so a screen that cares listens for that.
    pub fn library(self) -> impl std::ops::Deref<Target = Library> {
        self.library.read_value()
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        let result = change(&mut self.library.write_value());
        let has_unsaved = self.library().has_unsaved();
        if has_unsaved || self.has_unsaved.get_untracked() {
            host::keep_unsaved(has_unsaved.then(|| backup::write_unsaved(&self.library())));
        }
        if has_unsaved != self.has_unsaved.get_untracked() {
            self.has_unsaved.set(has_unsaved);
        }
        result
    }

    /// Whether some game is held in memory alone.
    pub fn has_unsaved(self) -> bool {
        self.has_unsaved.get()
    }

    pub fn start(self, game: Game) -> OpenGame {
        self.change(|library| OpenGame::start(library, game))
    }

    /// Some browsers ask the player, so this is for when there is a move to keep.
    pub fn ask_to_persist(self) {
        if !std::mem::replace(&mut *self.has_asked_to_persist.write_value(), true) {
            spawn_local(async move { self.may_be_erased.set(!BrowserStore::ask_to_persist().await) });
        }
    }

    /// Whether the browser is known not to have promised to keep the store.
    pub fn may_be_erased(self) -> bool {
        self.may_be_erased.get()
    }

    pub fn download_backup(self) {
        let name = format!("ninefold-backup-{}.txt", time::today());
        files::save_text(&name, "text/plain", &backup::write(&self.library()));
    }
}
