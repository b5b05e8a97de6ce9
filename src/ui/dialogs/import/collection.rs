use leptos::prelude::*;

use crate::exchange::Imported;
use crate::text::{Message, msg};
use crate::ui::components::{Button, Fresh, Glyph, IconButton, Look, Slider};
use crate::ui::context::t;
use crate::worker::{CollectionPage, PAGE_SIZE};

/// A file's puzzles, a page at a time.
#[component]
pub fn Collection(
    #[prop(into)] page: Signal<CollectionPage>,
    /// A place on the page.
    chosen: RwSignal<usize>,
    /// Asks for the page with this number, from 0.
    #[prop(into)]
    on_turn: Callback<usize>,
) -> impl IntoView {
    let total = page.read_untracked().total;
    let last_page = total.saturating_sub(1) / PAGE_SIZE;
    let wanted = RwSignal::new(0);
    Effect::watch(move || wanted.get(), move |wanted, _, _| on_turn.run(*wanted), false);

    let entries = move || {
        let CollectionPage { number, puzzles, .. } = page.get();
        let entry = |(place, puzzle): (usize, &Imported)| {
            let label = msg!("import-entry", number = number * PAGE_SIZE + place + 1, name = name_of(puzzle));
            view! {
                <li>
                    <Button
                        look=Look::Entry
                        label
                        pressed=Signal::derive(move || chosen.get() == place)
                        on_press=move || chosen.set(place)
                    />
                </li>
            }
        };
        view! { <ul class="picks">{puzzles.iter().enumerate().map(entry).collect_view()}</ul> }
    };
    view! {
        <div class="stack">
            <span class="note">{t!("import-total", total)}</span>
            <Show when={move || last_page > 0}>
                <div class="actions">
                    <Slider
                        label=t!("import-page")
                        max=last_page
                        value=wanted
                        description=move || (wanted.get() + 1).to_string()
                    />
                    <IconButton
                        icon=Glyph::Back
                        name=t!("import-previous-page")
                        disabled=move || wanted.get() == 0
                        on_press=move || *wanted.write() -= 1
                    />
                    <IconButton
                        icon=Glyph::Forward
                        name=t!("import-next-page")
                        disabled=move || wanted.get() == last_page
                        on_press=move || *wanted.write() += 1
                    />
                </div>
            </Show>
            <Fresh view=entries />
        </div>
    }
}

fn name_of(puzzle: &Imported) -> Message {
    match puzzle.title() {
        Some(title) => Message::of(title.to_owned()),
        None => msg!("clue-count", clues = puzzle.givens().filled().len()),
    }
}
