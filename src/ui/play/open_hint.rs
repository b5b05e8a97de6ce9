use leptos::prelude::*;

use super::session::use_session;
use crate::play::{HintCard, PlayInput};
use crate::text::Message;
use crate::ui::components::{Button, Glyph, IconButton, Look, Reasoning};
use crate::ui::context::{HintBookmark, t, translate, use_bookmark};
use crate::ui::hooks::Walk;
use crate::ui::route::Route;

/// It stays the same element from stage to stage, so its button keeps the focus.
#[component]
pub fn OpenHint(walk: Walk) -> impl IntoView {
    let (session, bookmark) = (use_session(), use_bookmark());
    let card = Memo::new(move |_| session.state.read().hint.card());
    let words = move |part: fn(&HintCard) -> &Message| {
        translate(move || card.read().as_ref().map(part).cloned().unwrap_or_default())
    };
    let lesson = move || card.read().as_ref()?.lesson.map(|technique| Route::Lesson(technique).to_string());
    let way_back = Memo::new(move |_| card.read().as_ref()?.way_back);
    let is_step = Memo::new(move |_| lesson().is_some());
    let is_explaining = move || card.read().as_ref().is_some_and(|card| card.is_explaining);
    let aside = move || {
        view! {
            <Show when=move || is_step.get()>
                <Button
                    look=Look::Small
                    label=t!("hint-another-way")
                    on_press=session.sender(PlayInput::AnotherWay)
                />
            </Show>
            <ShowLet some=way_back let:moves>
                <Button
                    look=Look::Small
                    label=t!("go-back", moves)
                    on_press=session.sender(PlayInput::GoBack(moves))
                />
            </ShowLet>
        }
    };
    let leave_bookmark = move |_| {
        if let Some(hint) = session.state.read_untracked().park_hint() {
            let frame = walk.place.read_untracked().place();
            bookmark.leave(HintBookmark { game: session.game.id(), hint, frame });
        }
    };
    view! {
        <div class="hint" class:explaining=is_explaining role="group" aria-label=t!("coach")>
            <div class="top">
                <h2>{words(|card| &card.title)}</h2>
                <Show when=move || is_step.get()>
                    <a href=lesson on:click=leave_bookmark>
                        {t!("lesson")}
                    </a>
                </Show>
                <div class="actions">
                    <Button
                        look=Look::SmallPrimary
                        label=words(|card| &card.next)
                        stage=words(|card| &card.next)
                        on_press=session.sender(PlayInput::Hint)
                    />
                    <IconButton
                        icon=Glyph::Close
                        name=t!("hint-close")
                        on_press=session.sender(PlayInput::CloseHint)
                    />
                </div>
            </div>
            <Reasoning walk aside />
        </div>
    }
}
