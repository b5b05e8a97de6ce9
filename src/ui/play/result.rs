use leptos::prelude::*;

use super::session::use_session;
use crate::game::Game;
use crate::play::PlayInput;
use crate::text::{Message, all_of, msg, names};
use crate::ui::components::{Button, Glyph, Icon, Look, Working};
use crate::ui::context::{t, translate, use_router, use_status, use_store};
use crate::ui::hooks::{use_task, use_timeout};
use crate::ui::route::Route;
use crate::worker::ListTechniques;

/// What a finished game has to show.
#[component]
pub fn GameResult() -> impl IntoView {
    let (session, router, store) = (use_session(), use_router(), use_store());
    let figure = move |value: fn(&Game) -> Option<Message>| {
        translate(move || session.game.with(value).unwrap_or(msg!("no-figure")))
    };
    let assists = session.game.with(|game| game.assists.clone());
    let help = (!assists.is_empty())
        .then(|| msg!("result-assists", assists = all_of(assists.into_iter().map(names::assist))));
    // A solved game is final, so this is a new one of the same puzzle.
    let restart = move || {
        let again =
            session.game.with(|game| Game { rating: game.rating, ..Game::new(game.board().cleared()) });
        router.go(Route::Game(store.start(again).id()));
    };
    view! {
        <div class="result">
            <h2>{t!("result-title")}</h2>
            <BestTime />
            {help.map(|help| view! { <p class="note">{translate(move || help.clone())}</p> })}
            <div class="figures">
                <Figure name=t!("time") value=figure(|game| Some(Message::of(game.time))) />
                <Figure name=t!("result-level") value=figure(|game| game.level().map(names::level)) />
                <Figure name=t!("result-rating") value=figure(|game| game.rating.map(Message::of)) />
                <Figure name=t!("result-hints") value=figure(|game| Some(Message::of(game.hints))) />
            </div>
            <div class="actions">
                <Button
                    look=Look::Primary
                    icon=Glyph::Plus
                    label=t!("new-game")
                    on_press=session.sender(PlayInput::NewGame)
                />
                <Button
                    icon=Glyph::Watch
                    label=t!("replay")
                    on_press=move || router.go(Route::Replay(session.game.id()))
                />
                <Button icon=Glyph::Restart label=t!("restart") on_press=restart />
            </div>
            <TechniquesNeeded />
        </div>
    }
}

#[component]
fn Figure(name: Signal<String>, value: Signal<String>) -> impl IntoView {
    view! {
        <div class="figure">
            <span class="value">{value}</span>
            <span class="name">{name}</span>
        </div>
    }
}

#[component]
fn BestTime() -> impl IntoView {
    let (session, store, status) = (use_session(), use_store(), use_status());
    let (is_best, set_best) = signal(false);
    // Reading every result can take a moment, so the success is painted first.
    use_timeout(50, move || {
        if store.library().list().is_new_best(session.game.id()) {
            set_best.set(true);
            status.announce(msg!("best-time-spoken"));
        }
    });
    view! {
        <Show when=move || is_best.get()>
            <div class="best">
                <Icon glyph=Glyph::Star />
                {t!("best-time")}
            </div>
        </Show>
    }
}

#[component]
fn TechniquesNeeded() -> impl IntoView {
    let (task, (needed, set_needed)) = (use_task(), signal(Vec::new()));
    let puzzle = use_session().game.with(|game| game.board().puzzle().clone());
    task.run(ListTechniques { puzzle }, move |techniques| set_needed.set(techniques));
    view! {
        <div>
            <Working task label=t!("result-listing") />
            <Show when=move || !needed.read().is_empty()>
                <div class="stack">
                    <span class="note">{t!("result-techniques")}</span>
                    <ul class="chips">
                        <For each=move || needed.get() key=|&technique| technique let:technique>
                            <li>
                                <a class="chip" href=Route::Lesson(technique).to_string()>
                                    {translate(move || names::technique(technique))}
                                </a>
                            </li>
                        </For>
                    </ul>
                </div>
            </Show>
        </div>
    }
}
