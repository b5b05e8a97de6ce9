//! The list of stored games, and their backup.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::Blob;

use crate::exchange::MAX_FILE_BYTES;
use crate::platform::{files, time};
use crate::play::Notice;
use crate::saves::backup::BadBackup;
use crate::saves::{GAMES, Listing, Restored, SaveKey, Summary, restore};
use crate::text::{msg, titles};
use crate::ui::board::BoardPicture;
use crate::ui::components::{Button, Caption, FilePicker, Glyph, IconButton, Page};
use crate::ui::context::{StatusContext, StoreContext, t, use_focus, use_settings, use_status, use_store};
use crate::ui::listener::use_listener;
use crate::ui::route::Route;

/// How many games of each kind are shown at first.
const FIRST_BATCH: usize = 12;

#[component]
pub fn GamesScreen() -> impl IntoView {
    let (store, status, focus) = (use_store(), use_status(), use_focus());
    let listing = RwSignal::new(store.library().list());
    let reload = move || listing.set(store.library().list());
    use_listener(window(), leptos::ev::storage, move |event| {
        // Every save ends by removing the one before it.
        if event.new_value().is_none() && event.key().is_none_or(|key| key.starts_with(GAMES)) {
            reload();
        }
    });
    let bin = Bin { deleted: StoredValue::default(), listing, store, status };
    let on_delete = Callback::new(move |key| {
        bin.delete(key);
        focus.focus_main();
    });
    view! {
        <Page title=t!("games-title")>
            <Show when={move || listing.read().unreadable > 0}>
                <div class="banner warning">
                    <p>{t!("games-unreadable", games = listing.read().unreadable)}</p>
                    <Button label=t!("games-export-unreadable") on_press=move || store.download_backup() />
                </div>
            </Show>
            <GameList
                title=t!("games-unfinished")
                if_none=t!("games-no-unfinished")
                solved=false
                listing
                on_delete
            />
            <GameList
                title=t!("games-finished")
                if_none=t!("games-no-finished")
                solved=true
                listing
                on_delete
            />
            <Backups on_restore=reload />
        </Page>
    }
}

/// The games deleted on this visit, which Undo brings back one by one, the last first.
#[derive(Clone, Copy)]
struct Bin {
    deleted: StoredValue<Vec<(SaveKey, String)>>,
    listing: RwSignal<Listing>,
    store: StoreContext,
    status: StatusContext,
}

impl Bin {
    fn delete(self, key: SaveKey) {
        let keeps_result = self.listing.read_untracked().solved().any(|summary| summary.key == key);
        if let Some(record) = self.store.change(|library| library.delete(key)) {
            self.deleted.write_value().push((key, record));
            self.report(Notice::plain(msg!("games-deleted", keeps_result)));
        }
    }

    fn undo(self) {
        let last = self.deleted.write_value().pop();
        if let Some((key, record)) = last {
            self.store.change(|library| library.put_back(key, record));
            self.report(Notice::good(msg!("games-put-back")));
        }
    }

    fn report(self, notice: Notice) {
        self.listing.set(self.store.library().list());
        if self.deleted.read_value().is_empty() {
            self.status.tell(notice);
        } else {
            self.status.offer(notice, msg!("undo"), move || self.undo());
        }
    }
}

#[component]
fn GameList(
    title: Signal<String>,
    if_none: Signal<String>,
    /// Whether it lists the solved games, or the others.
    solved: bool,
    listing: RwSignal<Listing>,
    on_delete: Callback<SaveKey>,
) -> impl IntoView {
    let most = RwSignal::new(FIRST_BATCH);
    let is_listed = move |summary: &&Summary| summary.solved == solved && !summary.deleted;
    let total = Memo::new(move |_| listing.read().games.iter().filter(is_listed).count());
    let shown =
        move || listing.read().games.iter().filter(is_listed).take(most.get()).cloned().collect::<Vec<_>>();
    view! {
        <div class="stack">
            <h2>{title}</h2>
            <Show when={move || total.get() > 0} fallback=move || view! { <p class="empty">{if_none}</p> }>
                <ul class="games">
                    <For each=shown key=|summary| summary.key let:summary>
                        <GameRow summary on_delete />
                    </For>
                </ul>
            </Show>
            <Show when={move || total.get() > most.get()}>
                <Button label=t!("games-show-more") on_press=move || *most.write() *= 2 />
            </Show>
        </div>
    }
}

#[component]
fn GameRow(summary: Summary, on_delete: Callback<SaveKey>) -> impl IntoView {
    let Summary { key, game, solved, played, has_history, .. } = summary;
    let date = game.daily.unwrap_or_else(|| time::date_of(played));
    let replay = (solved && has_history).then(|| {
        view! {
            <a class="button quiet" href=Route::Replay(key.game).to_string()>
                {t!("replay")}
            </a>
        }
    });
    view! {
        <li class="game">
            <a class="open" href=Route::Game(key.game).to_string()>
                <BoardPicture board=game.board().clone() />
                <Caption
                    title=msg!("games-entry", title = titles::game_title(&game), date)
                    detail=titles::progress(&game)
                />
            </a>
            {replay}
            <IconButton icon=Glyph::Delete name=t!("games-delete") on_press=move || on_delete.run(key) />
        </li>
    }
}

#[component]
fn Backups(#[prop(into)] on_restore: Callback<()>) -> impl IntoView {
    let (store, status, settings) = (use_store(), use_status(), use_settings());
    let read = move |file: Blob| {
        if file.size() > MAX_FILE_BYTES as f64 {
            return status.tell(outcome_of(Err(BadBackup::NotABackup)));
        }
        spawn_local(async move {
            let bytes = files::read(&file).await.unwrap_or_default();
            status.tell(outcome_of(store.change(|library| restore(library, &bytes))));
            settings.reload();
            // The screen may have gone while the file was read.
            on_restore.try_run(());
        });
    };
    view! {
        <div class="stack">
            <h2>{t!("backup-heading")}</h2>
            <p class="note">{t!("backup-why")}</p>
            <div class="actions">
                <Button
                    icon=Glyph::Download
                    label=t!("backup-download")
                    on_press=move || store.download_backup()
                />
                <FilePicker label=t!("backup-restore") on_pick=read />
            </div>
        </div>
    }
}

fn outcome_of(restored: Result<Restored, BadBackup>) -> Notice {
    match restored {
        Ok(Restored { games, left_out: 0, without_moves: 0 }) => Notice::good(msg!("backup-restored", games)),
        Ok(Restored { games, left_out: 0, without_moves }) => {
            Notice::warning(msg!("backup-restored-without-moves", games, without_moves))
        }
        Ok(Restored { games, left_out, .. }) => {
            Notice::warning(msg!("backup-restored-partly", games, left_out))
        }
        Err(BadBackup::NotABackup) => Notice::bad(msg!("backup-not-one")),
        Err(BadBackup::Newer) => Notice::bad(msg!("backup-newer")),
        Err(BadBackup::Damaged) => Notice::bad(msg!("backup-damaged")),
    }
}
