//! A collection's puzzles, and how far the player has come through them.

use leptos::prelude::*;

use super::dead_end::DeadEnd;
use crate::game::Board;
use crate::saves::{Collection, CollectionEntry, CollectionId, ProgressIndex, PuzzleProgress};
use crate::text::{Message, msg, titles};
use crate::ui::board::BoardPicture;
use crate::ui::components::{Button, Caption, Fresh, Glyph, Icon, Look, Page, Pager};
use crate::ui::context::{DialogKind, t, translate, use_dialogs, use_router, use_store};
use crate::ui::route::Route;

const ENTRIES_PER_PAGE: usize = 24;

#[component]
pub fn CollectionScreen(id: CollectionId) -> impl IntoView {
    let (store, router, dialogs) = (use_store(), use_router(), use_dialogs());
    let Some(collection) = store.library().collection(id) else {
        return view! { <DeadEnd reason=msg!("collection-not-stored") /> }.into_any();
    };
    let (entries, index) = (collection.entries(), ProgressIndex::of(&store.library().list()));
    let next = index.next(&entries);
    let main_action = match next {
        Some(entry) => {
            let (number, is_under_way) = (entry.number, index.get(entry) == PuzzleProgress::UnderWay);
            let open = Callback::new(move |()| router.go(Route::CollectionPuzzle(id, number)));
            (msg!("collection-play", number, is_under_way), open)
        }
        None => (msg!("collection-import"), Callback::new(move |()| dialogs.open(DialogKind::Import(None)))),
    };
    let page = RwSignal::new(next.map_or(0, |entry| (entry.number - collection.first) / ENTRIES_PER_PAGE));
    let (solved, count) = (index.count_solved(&entries), entries.len());
    let summary = progress_through(&collection, solved, count);
    let list = move || {
        let shown = entries.chunks(ENTRIES_PER_PAGE).nth(page.get()).unwrap_or_default();
        let card = |entry: &CollectionEntry| view! { <EntryCard id entry=entry.clone() progress=index.get(entry) /> };
        view! { <ul class="games entry-cards">{shown.iter().map(card).collect_view()}</ul> }
    };
    view! {
        <Page title=titles::collection_name(collection.name.as_ref()) class="collection">
            <div class="actions">
                <div class="stack grows">
                    <p>{translate(move || summary.clone())}</p>
                    <progress max=count.max(1) value=solved aria-label=t!("collection-progress") />
                </div>
                <Button look=Look::Primary label=main_action.0 on_press=main_action.1 />
            </div>
            <div class="stack">
                <Pager pages=count.div_ceil(ENTRIES_PER_PAGE) page />
                <Fresh view=list />
            </div>
        </Page>
    }
    .into_any()
}

/// "3 of 50 solved", and which of the file's puzzles these are if they are not all.
pub fn progress_through(collection: &Collection, solved: usize, count: usize) -> Message {
    let (progress, &Collection { first, last, total, .. }) =
        (msg!("collection-solved", solved, count), collection);
    if !collection.has_puzzles() {
        msg!("collection-emptied")
    } else if collection.is_whole_file() {
        progress
    } else {
        msg!("collection-part", progress, first, last, total)
    }
}

#[component]
fn EntryCard(id: CollectionId, entry: CollectionEntry, progress: PuzzleProgress) -> impl IntoView {
    let CollectionEntry { number, givens, title, .. } = entry;
    let title = match title {
        Some(title) => msg!("import-entry", number, name = title.as_str().to_owned()),
        None => msg!("collection-untitled", number),
    };
    let to = match progress {
        PuzzleProgress::Solved(_, Some(game)) => Route::Game(game),
        _ => Route::CollectionPuzzle(id, number),
    };
    let (detail, glyph) = match progress {
        PuzzleProgress::New => (msg!("collection-new"), None),
        PuzzleProgress::UnderWay => (msg!("collection-under-way"), Some(Glyph::Pencil)),
        PuzzleProgress::Solved(time, _) => (msg!("collection-solved-in", time), Some(Glyph::Check)),
    };
    view! {
        <li class="game">
            <a class="open" href=to.to_string()>
                <BoardPicture board=Board::new(givens) />
                <Caption title detail />
                {glyph.map(|glyph| view! { <Icon glyph /> })}
            </a>
        </li>
    }
}
