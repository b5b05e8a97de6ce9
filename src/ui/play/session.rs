//! A game tied to its record, its clock and the other tabs.

use std::sync::Once;

use web_sys::{Event, StorageEvent};

use crate::game::{Board, Duration, Game};
use crate::platform::time::Stopwatch;
use crate::platform::{BrowserStore, dom, location};
use crate::saves::{GameId, Library, OpenGame, TabNews};
use crate::ui::app::{Tone, change_library, go, offer, read_library};
use crate::ui::kit::{State, effect, every, listen, on_mount};
use crate::ui::route::Route;

const TICK_MILLISECONDS: u32 = 200;

#[derive(Clone, Copy)]
pub struct Session {
    /// The clock changes this silently, and has a signal of its own.
    open: State<OpenGame>,
    stopwatch: State<Stopwatch>,
    pub time: State<Duration>,
    pub board: State<Board>,
    solved: State<bool>,
    paused: State<bool>,
    /// Set when this tab's game has just been parted from another tab's.
    split: State<bool>,
}

impl Session {
    pub fn new(open: OpenGame) -> Self {
        let time = State::new(open.game.time);
        let open = State::new(open);
        let board = State::derived(move || open.with(|open| open.game.board().clone()));
        let flag = |flag: fn(&Game) -> bool| State::derived(move || open.with(|open| flag(&open.game)));
        let session = Self {
            open,
            stopwatch: State::new(Stopwatch::default()),
            time,
            board,
            solved: flag(Game::is_solved),
            paused: flag(|game| game.paused),
            split: State::new(false),
        };
        session.note_in_address();
        session.tick();
        on_mount(move || session.catch_up(OpenGame::sync));
        every(TICK_MILLISECONDS, move || session.tick());
        listen("visibilitychange", move |_: Event| {
            session.tick();
            session.share_clock();
            if !dom::document().hidden() {
                session.catch_up(OpenGame::sync);
            }
        });
        listen("storage", move |event: StorageEvent| {
            if event.new_value().is_some()
                && event.key().is_some_and(|key| key.starts_with(&session.id().prefix()))
            {
                session.catch_up(OpenGame::sync);
            }
        });
        session
    }

    pub fn with<T>(self, read: impl FnOnce(&Game) -> T) -> T {
        self.open.with(|open| read(&open.game))
    }

    pub fn id(self) -> GameId {
        self.open.peek_with(OpenGame::id)
    }

    pub fn is_solved(self) -> bool {
        self.solved.get()
    }

    pub fn is_paused(self) -> bool {
        self.paused.get()
    }

    /// Changes the game and stores it, unless `change` says that it did nothing.
    pub fn change(self, change: &mut dyn FnMut(&mut Game) -> bool) {
        self.catch_up(OpenGame::refresh);
        if self.open.update_silently(|open| change(&mut open.game)) {
            self.open.update(|open| change_library(|library| open.save(library)));
        }
        self.show_time();
    }

    pub fn count_hint(self) {
        self.change(&mut |game| {
            game.hints = game.hints.saturating_add(game.is_running().into());
            game.is_running()
        });
    }

    /// Some browsers ask the player, so this waits until there is a move to keep.
    pub fn ask_to_persist() {
        static ASKED: Once = Once::new();
        ASKED.call_once(BrowserStore::ask_to_persist);
    }

    fn catch_up(self, method: fn(&mut OpenGame, &mut Library) -> TabNews) {
        // The lap so far is already in whatever time another tab has stored.
        self.tick();
        let news = self.open.update_silently(|open| change_library(|library| method(open, library)));
        if news != TabNews::None {
            self.open.notify();
        }
        if news == TabNews::Split {
            self.note_in_address();
            self.split.set(true);
        }
        self.show_time();
    }

    /// Says that the game was split, after whatever else the same move has to say.
    pub fn report_splits(self) {
        effect(move || {
            if self.split.get() {
                let message = "Two tabs moved at once, so both were kept as separate games.";
                offer(Tone::Warning, message, "See both", || go(Route::Games));
            }
        });
    }

    /// The address names the puzzle, and its history entry this game of it.
    fn note_in_address(self) {
        let givens = self.open.peek_with(|open| open.game.board().givens);
        location::replace(&Route::play(Board::new(givens)).to_string(), &self.id().to_string());
    }

    fn tick(self) {
        let lap = self.stopwatch.update_silently(Stopwatch::lap);
        self.open.update_silently(|open| open.game.tick(lap));
        if self.show_time() {
            self.share_clock();
        }
    }

    fn share_clock(self) {
        self.open.peek_with(|open| read_library(|library| open.share_clock(library)));
    }

    /// Says whether the clock's face changed.
    fn show_time(self) -> bool {
        let time = self.open.peek_with(|open| open.game.time);
        let changed = time.seconds() != self.time.peek().seconds();
        if changed {
            self.time.set(time);
        }
        changed
    }
}
