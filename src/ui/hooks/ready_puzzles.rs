//! Keeps a puzzle of each level in the store, so that a new game never waits.

use leptos::prelude::*;

use super::task::{Task, use_task};
use super::timers::use_timeout;
use crate::generate::Wishes;
use crate::logic::Level;
use crate::platform::random;
use crate::ui::context::{StoreContext, use_router, use_store};
use crate::worker::GenerateNewGame;

/// A new screen is painted before the search begins.
const PAUSE_MILLISECONDS: u32 = 300;

/// After each change of screen, replaces the puzzles that have been taken.
pub fn use_ready_puzzles() {
    let (router, store, task) = (use_router(), use_store(), use_task().quiet());
    Effect::new(move || {
        router.route();
        use_timeout(PAUSE_MILLISECONDS, move || {
            if !task.is_busy() {
                make_next(store, task);
            }
        });
    });
}

fn make_next(store: StoreContext, task: Task) {
    let is_missing = move |level: &Level| store.library().ready(*level).is_none();
    let Some(level) = Level::ALL.into_iter().find(is_missing) else { return };
    task.run(GenerateNewGame { level, wishes: Wishes::default(), seed: random::seed() }, move |puzzle| {
        let Some(puzzle) = puzzle else { return };
        store.library().set_ready(&puzzle.givens, puzzle.rating);
        // If the store refused it, it would refuse the others too.
        if !is_missing(&level) {
            make_next(store, task);
        }
    });
}
