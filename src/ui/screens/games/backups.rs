use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::exchange::MAX_FILE_BYTES;
use crate::platform::files;
use crate::play::Notice;
use crate::saves::backup::BadBackup;
use crate::saves::{Restored, restore};
use crate::text::{Message, msg};
use crate::ui::components::{Button, FilePicker, Glyph};
use crate::ui::context::{t, use_settings, use_status, use_store};

#[component]
pub fn Backups(#[prop(into)] on_restore: Callback<()>) -> impl IntoView {
    let (store, status, settings) = (use_store(), use_status(), use_settings());
    let read = move |mut picked: Vec<File>| {
        let Some(file) = picked.pop() else { return };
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
    let Restored { games, left_out, without_moves, collections, collections_left_out } = match restored {
        Ok(restored) => restored,
        Err(BadBackup::NotABackup) => return Notice::bad(msg!("backup-not-one")),
        Err(BadBackup::Newer) => return Notice::bad(msg!("backup-newer")),
        Err(BadBackup::Damaged) => return Notice::bad(msg!("backup-damaged")),
    };
    let sentences = [
        Some(match (left_out, without_moves) {
            (0, 0) => msg!("backup-restored", games),
            (0, _) => msg!("backup-restored-without-moves", games, without_moves),
            _ => msg!("backup-restored-partly", games, left_out),
        }),
        (left_out > 0 && without_moves > 0).then(|| msg!("backup-also-without-moves", without_moves)),
        (collections > 0).then(|| msg!("backup-collections", collections)),
        (collections_left_out > 0).then(|| msg!("backup-collections-left-out", collections_left_out)),
    ];
    let message = Message::sentences(sentences.into_iter().flatten());
    if left_out + without_moves + collections_left_out == 0 {
        Notice::good(message)
    } else {
        Notice::warning(message)
    }
}
