use leptos::prelude::*;

use super::session::use_session;
use crate::play::{HintCard, PlayInput};
use crate::text::Message;
use crate::ui::components::{Button, Glyph, IconButton, Legend, Look, Reasoning, Working};
use crate::ui::context::{t, translate};
use crate::ui::hooks::Walk;
use crate::ui::route::Route;

/// The open hint. It stays the same element from stage to stage, so its button keeps the focus.
#[component]
pub fn HintPanel(walk: Walk) -> impl IntoView {
    let session = use_session();
    let card = Memo::new(move |_| session.state.read().hint.card());
    let words = move |part: fn(&HintCard) -> Option<&Message>| {
        translate(move || card.read().as_ref().and_then(part).cloned().unwrap_or_default())
    };
    let lesson = move || card.read().as_ref()?.lesson.map(|technique| Route::Lesson(technique).to_string());
    view! {
        <div class="coach">
            <Working
                task=session.hint_task
                label=t!("hint-searching")
                on_cancel=session.sender(PlayInput::CloseHint)
            />
            <Show when=move || card.read().is_some()>
                <div class="hint" role="group" aria-label=t!("coach")>
                    <div class="top">
                        <h2>{words(|card| Some(&card.title))}</h2>
                        <Show when=move || lesson().is_some()>
                            <a href=lesson>{t!("lesson")}</a>
                        </Show>
                        <div class="actions">
                            <Button
                                look=Look::SmallPrimary
                                label=words(|card| Some(&card.next))
                                on_press=session.sender(PlayInput::Hint)
                            />
                            <IconButton
                                icon=Glyph::Close
                                name=t!("hint-close")
                                on_press=session.sender(PlayInput::CloseHint)
                            />
                        </div>
                    </div>
                    <Reasoning walk />
                    <Show when=move || card.read().as_ref().is_some_and(|card| card.mend.is_some())>
                        <div class="actions">
                            <Button
                                look=Look::Small
                                label=words(|card| card.mend.as_ref())
                                on_press=session.sender(PlayInput::MendMistake)
                            />
                        </div>
                    </Show>
                    <Legend walk />
                </div>
            </Show>
        </div>
    }
}
