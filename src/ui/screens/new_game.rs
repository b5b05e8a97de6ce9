use leptos::prelude::*;

use super::waiting::Waiting;
use crate::game::Game;
use crate::generate::{Wishes, starter};
use crate::logic::{Level, Technique};
use crate::platform::random;
use crate::play::Notice;
use crate::text::{msg, names};
use crate::ui::components::{Button, Look, Page};
use crate::ui::context::{t, use_engine, use_router, use_status, use_store};
use crate::ui::hooks::{engine_failure, use_task};
use crate::ui::play::{PlayScreen, note_origin};
use crate::ui::route::Route;
use crate::worker::{GenerateNewGame, Ping};

/// A new game, on the puzzle that was kept ready. Before the engine has arrived, a starter stands in for that.
#[component]
pub fn FreshGame(
    /// With none, a random one.
    level: Option<Level>,
) -> impl IntoView {
    let store = use_store();
    let level = level.unwrap_or_else(|| Level::random(random::seed()));
    let mut at_hand = store.library().take_ready(level);
    if at_hand.is_none() && !use_engine().is_loaded() {
        at_hand = Some(starter(level, random::seed()));
        use_engine_check();
    }
    if let Some((givens, rating)) = at_hand {
        return view! { <PlayScreen game=store.start(Game::rated(givens.into(), rating)) /> }.into_any();
    }
    view! { <Making level wishes=Wishes::default() /> }.into_any()
}

/// A new game with a technique or a symmetry of the player's choice.
#[component]
pub fn WishedGame(
    /// With none, a random one, or the technique's own if that is harder.
    level: Option<Level>,
    wishes: Wishes,
) -> impl IntoView {
    let level = level.unwrap_or_else(|| Level::random(random::seed()).max(wishes.lowest_level()));
    match wishes.technique {
        Some(technique) if level < wishes.lowest_level() => {
            view! { <TooHard technique level wishes /> }.into_any()
        }
        _ => view! { <Making level wishes /> }.into_any(),
    }
}

/// Waits for the engine to make the puzzle, and then opens the game.
#[component]
fn Making(level: Level, wishes: Wishes) -> impl IntoView {
    let (router, store, status, task) = (use_router(), use_store(), use_status(), use_task());
    task.run(GenerateNewGame { level, wishes, seed: random::seed() }, move |puzzle| match puzzle {
        Some(puzzle) => {
            let id = store.start(Game::rated(puzzle.givens.into(), puzzle.rating)).id();
            note_origin(store, id);
            router.redirect(Route::Game(id));
            if let Some(technique) = wishes.technique {
                status.tell(Notice::plain(msg!("wishes-needs", technique = names::technique(technique))));
            }
        }
        None if wishes == Wishes::default() => status.tell(Notice::warning(msg!("no-puzzle-found"))),
        None => status.tell(Notice::warning(msg!("wishes-not-found"))),
    });
    let label = match wishes.technique {
        Some(technique) => t!("wishes-making", technique = names::technique(technique)),
        None => t!("making-puzzle"),
    };
    view! { <Waiting task title=names::level(level) label /> }
}

/// Says that no puzzle of the level needs the technique, and offers the first level that does.
#[component]
fn TooHard(technique: Technique, level: Level, wishes: Wishes) -> impl IntoView {
    let (router, lowest) = (use_router(), wishes.lowest_level());
    use_status().tell(Notice::warning(msg!(
        "wishes-too-hard",
        technique = names::technique(technique),
        level = names::level(level),
        lowest = names::level(lowest)
    )));
    view! {
        <Page title=t!("new-game")>
            <div class="actions">
                <Button
                    look=Look::Primary
                    label=t!("wishes-play", level = names::level(lowest))
                    on_press=move || router.redirect(Route::new_with(Some(lowest), wishes))
                />
            </div>
        </Page>
    }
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
