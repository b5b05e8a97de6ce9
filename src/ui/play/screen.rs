use leptos::prelude::*;

use super::bar::{PauseButton, PlayMenu, Timer};
use super::controls::Controls;
use super::game_board::GameBoard;
use super::result::GameResult;
use super::session::{provide_session, use_session};
use crate::play::PlayInput;
use crate::saves::OpenGame;
use crate::text::titles::game_title;
use crate::ui::board::SelectionButton;
use crate::ui::components::{Button, Look, Screen, Stage};
use crate::ui::context::{t, translate};
use crate::ui::hooks::use_walk;

#[component]
pub fn PlayScreen(game: OpenGame) -> impl IntoView {
    let session = provide_session(game);
    let title = Memo::new(move |_| session.game.with(game_title));
    let hint = use_walk(move || session.state.read().hint.card().map(|card| card.passage));
    let is_revealed = move || session.state.read().revealed.is_some();
    let on_reveal = session.sender(PlayInput::ShowSolution);
    view! {
        <Screen
            title=translate(move || title.get())
            bar_start=move || view! { <SelectionButton board=session.board /> }
            bar_end=|| {
                view! {
                    <Timer />
                    <PauseButton />
                }
            }
            menu=move || view! { <PlayMenu session on_reveal /> }
        >
            <Stage board=move || view! { <GameBoard hint /> }>
                <Show when=move || !session.is_solved.get() fallback=GameResult>
                    <Show when=move || !is_revealed() fallback=SolutionPanel>
                        <Controls hint />
                    </Show>
                </Show>
            </Stage>
        </Screen>
    }
}

/// Stands in for the controls while the solution is shown.
#[component]
fn SolutionPanel() -> impl IntoView {
    view! {
        <div class="stack">
            <p class="note">{t!("solution-work-kept")}</p>
            <Button
                look=Look::Primary
                label=t!("hide-solution")
                on_press=use_session().sender(PlayInput::HideSolution)
            />
        </div>
    }
}
