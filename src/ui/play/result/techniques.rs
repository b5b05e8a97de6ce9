use leptos::prelude::*;

use crate::text::names;
use crate::ui::components::Working;
use crate::ui::context::{t, translate};
use crate::ui::hooks::use_task;
use crate::ui::play::session::use_session;
use crate::ui::route::Route;
use crate::worker::ListTechniques;

#[component]
pub fn TechniquesNeeded() -> impl IntoView {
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
