use leptos::prelude::*;

use super::waiting::Waiting;
use crate::game::Game;
use crate::generate::starter;
use crate::logic::Level;
use crate::platform::random;
use crate::play::Notice;
use crate::text::{msg, names};
use crate::ui::context::{t, use_engine, use_router, use_status, use_store};
use crate::ui::hooks::{engine_failure, use_task};
use crate::ui::play::PlayScreen;
use crate::ui::route::Route;
use crate::worker::{Generate, Ping};

/// A new game, on the puzzle that was kept ready. Before the engine has arrived, a starter stands in for that.
#[component]
pub fn FreshGame(
    /// With none, a random one.
    level: Option<Level>,
) -> impl IntoView {
    let (router, store, status) = (use_router(), use_store(), use_status());
    let level = level.unwrap_or_else(|| Level::random(random::seed()));
    let mut at_hand = store.library().take_ready(level);
    if at_hand.is_none() && !use_engine().is_loaded() {
        at_hand = Some(starter(level, random::seed()));
        use_engine_check();
    }
    if let Some((givens, rating)) = at_hand {
        return view! { <PlayScreen game=store.start(Game::rated(givens.into(), rating)) /> }.into_any();
    }

    let task = use_task();
    task.run(Generate { level, seed: random::seed() }, move |puzzle| match puzzle {
        Some(puzzle) => {
            router.redirect(Route::Game(store.start(Game::rated(puzzle.givens.into(), puzzle.rating)).id()))
        }
        None => status.tell(Notice::warning(msg!("no-puzzle-found"))),
    });
    view! { <Waiting task title=names::level(level) label=t!("making-puzzle") /> }.into_any()
}

/// Says so if the engine never arrives, since hints and checks will need it.
fn use_engine_check() {
    let (status, task) = (use_status(), use_task());
    let check = move || task.run(Ping {}, |_| ());
    task.on_failure(move || {
        status.offer(engine_failure(), msg!("try-again"), move || {
            status.clear();
            check();
        });
    });
    check();
}
