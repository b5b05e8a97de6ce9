use leptos::prelude::*;

use crate::exchange::Imported;
use crate::text::{msg, titles};
use crate::ui::components::{Button, Fresh, Glyph, Look, Pager};
use crate::ui::context::t;
use crate::worker::{CollectionPage, PAGE_SIZE};

/// The puzzles that were read, a page at a time.
#[component]
pub fn PuzzleList(
    #[prop(into)] page: Signal<CollectionPage>,
    /// A place on the page.
    chosen: RwSignal<usize>,
    /// Asks for the page with this number, from 0.
    #[prop(into)]
    on_turn: Callback<usize>,
    #[prop(into)] on_keep: Callback<()>,
) -> impl IntoView {
    let CollectionPage { total, needs_parting, .. } = *page.read_untracked();
    let wanted = RwSignal::new(0);
    Effect::watch(move || wanted.get(), move |wanted, _, _| on_turn.run(*wanted), false);

    let entries = move || {
        let CollectionPage { number, puzzles, .. } = page.get();
        let entry = |(place, puzzle): (usize, &Imported)| {
            let name = titles::puzzle_name(puzzle.title(), &puzzle.givens());
            let label = msg!("import-entry", number = number * PAGE_SIZE + place + 1, name);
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
            <div class="actions">
                <span class="note grows">{t!("import-total", total)}</span>
                <Button icon=Glyph::Games label=t!("import-keep") on_press=on_keep />
            </div>
            <p class="note">
                {if needs_parting { t!("import-will-keep-part") } else { t!("import-will-keep") }}
            </p>
            <Pager pages=total.div_ceil(PAGE_SIZE) page=wanted />
            <Fresh view=entries />
        </div>
    }
}
