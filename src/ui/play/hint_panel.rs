use leptos::prelude::*;

use super::session::use_session;
use crate::play::{HintCard, PlayInput};
use crate::text::Message;
use crate::ui::components::{Button, Glyph, IconButton, Look, Reasoning, Working};
use crate::ui::context::{t, translate};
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
                        <h2>{words(|card| &card.title)}</h2>
                        <Show when=move || lesson().is_some()>
                            <a href=lesson>{t!("lesson")}</a>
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
                    <Reasoning walk />
                    <ShowLet some=way_back let:moves>
                        <div class="actions">
                            <Button
                                look=Look::Small
                                label=t!("go-back", moves)
                                on_press=session.sender(PlayInput::GoBack(moves))
                            />
                        </div>
                    </ShowLet>
                </div>
            </Show>
        </div>
    }
}
