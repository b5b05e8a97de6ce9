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
    let pages = total.div_ceil(PAGE_SIZE);
    // From 1, as the player sees it.
    let wanted = RwSignal::new(1);
    Effect::watch(move || wanted.get(), move |wanted, _, _| on_turn.run(wanted - 1), false);

    let entries = move || {
        let CollectionPage { number, puzzles, .. } = page.get();
        let entry = |(place, puzzle): (usize, &Imported)| {
            let label = msg!("import-entry", number = number * PAGE_SIZE + place + 1, name = name_of(puzzle));
            view! {
                <li>
                    <Button
                        look=Look::Entry
                        label
                        pressed=move || chosen.get() == place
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
            <Show when={move || pages > 1}>
                <div class="actions">
                    <Slider label=t!("import-page") min=1 max=pages value=wanted />
                    <IconButton
                        icon=Glyph::Back
                        name=t!("import-previous-page")
                        disabled=move || wanted.get() == 1
                        on_press=move || *wanted.write() -= 1
                    />
                    <IconButton
                        icon=Glyph::Forward
                        name=t!("import-next-page")
                        disabled=move || wanted.get() == pages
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
