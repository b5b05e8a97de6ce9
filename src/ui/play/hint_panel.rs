use leptos::prelude::*;

use super::session::use_session;
use crate::play::{HintCard, PassageWalk, PlayInput};
use crate::text::Message;
use crate::ui::components::{Button, Glyph, IconButton, Look, Reasoning, Working};
use crate::ui::context::{HintBookmark, t, translate, use_bookmark};
use crate::ui::hooks::Walk;
use crate::ui::route::Route;

/// The open hint. It stays the same element from stage to stage, so its button keeps the focus.
#[component]
pub fn HintPanel(walk: Walk) -> impl IntoView {
    let session = use_session();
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
    let leave_bookmark = use_hint_bookmark(walk);
    view! {
        <div class="coach">
            <Working
                task=session.hint_task
                label=t!("hint-searching")
                on_cancel=session.sender(PlayInput::CloseHint)
            />
            <Show when=move || card.read().is_some()>
                <div class="hint" class:explaining=is_explaining role="group" aria-label=t!("coach")>
                    <div class="top">
                        <h2>{words(|card| &card.title)}</h2>
                        <Show when=move || is_step.get()>
                            <a href=lesson on:click=move |_| leave_bookmark()>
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
            </Show>
        </div>
    }
}

/// Opens the hint that was left for a lesson, at its frame. Gives the way to leave one.
fn use_hint_bookmark(walk: Walk) -> impl Fn() + Copy + Send + Sync {
    let (session, bookmark) = (use_session(), use_bookmark());
    Effect::new(move || {
        untrack(|| {
            let Some(left) = bookmark.take().filter(|left| left.game == session.game.id()) else { return };
            session.dispatch(PlayInput::ResumeHint(Box::new(left.hint)));
            if let Some(card) = session.state.read().hint.card() {
                let mut place = PassageWalk::new(card.passage);
                place.go_to(left.frame);
                walk.place.set(place);
            }
        });
    });
    move || {
        if let Some(hint) = session.state.read_untracked().park_hint() {
            let frame = walk.place.read_untracked().place();
            bookmark.leave(HintBookmark { game: session.game.id(), hint, frame });
        }
    }
}
