//! The list of stored games, and their backup.

use web_sys::{Blob, StorageEvent};

use super::empty_state;
use super::home::caption;
use crate::exchange::MAX_FILE_BYTES;
use crate::game::speech::count;
use crate::platform::{dom, files, time};
use crate::saves::{GAMES, Library, Listing, Summary, backup};
use crate::ui::app::{self, Tone, change_library, download_backup, offer, read_library, tell};
use crate::ui::board::picture;
use crate::ui::controls::game_title;
use crate::ui::frame;
use crate::ui::kit::{
    Button, Shared, State, View, file_picker, group, heading, link, list, listen, live, nothing, paragraph,
    text_link, when,
};
use crate::ui::route::Route;

const BATCH: usize = 12;

#[derive(Clone, Copy)]
struct Games {
    listing: State<Listing>,
}

pub fn screen() -> View {
    let games = Games { listing: State::new(read_library(Library::list)) };
    listen("storage", move |event: StorageEvent| {
        if event.new_value().is_none() && event.key().is_none_or(|key| key.starts_with(GAMES)) {
            games.reload();
        }
    });
    let backups = vec![
        Button::new("Back up everything", download_backup).icon("download").view(),
        file_picker("Restore a backup", Shared::taking(move |file| games.restore(&file))),
    ];
    let sections = vec![
        live(move || unreadable(games.listing.with(|listing| listing.unreadable))),
        games.section("Unfinished", false, "No game is under way."),
        games.section("Finished", true, "Games that you finish will be here."),
        group(
            "stack",
            vec![
                heading("Backup"),
                paragraph("note", "Games live in this browser alone."),
                group("actions", backups),
            ],
        ),
    ];
    frame::page("My games", "page", sections)
}

/// "12 of 51 filled · 4:07".
pub fn progress(summary: &Summary) -> String {
    let (game, board) = (&summary.game, summary.game.board());
    let open = !board.givens.filled();
    if summary.solved {
        format!(
            "{} · {}",
            game.time,
            if game.hints == 0 { "no hints".into() } else { count(game.hints as usize, "hint") }
        )
    } else {
        format!("{} of {} filled · {}", (open & board.grid().filled()).len(), open.len(), game.time)
    }
}

fn unreadable(records: usize) -> View {
    if records == 0 {
        return nothing();
    }
    let message = format!(
        "{} could not be read: damaged, or from a newer version. Nothing was changed or deleted.",
        count(records, "saved game")
    );
    group(
        "banner warning",
        vec![paragraph("", &message), Button::new("Export in a backup", download_backup).view()],
    )
}

impl Games {
    fn reload(self) {
        self.listing.set(read_library(Library::list));
    }

    fn section(self, title: &str, solved: bool, if_none: &'static str) -> View {
        let shown = State::new(BATCH);
        let total = move || {
            self.listing.with(|listing| listing.games.iter().filter(|it| it.solved == solved).count())
        };
        let rows = move || {
            let most = shown.get();
            self.listing.with(|listing| {
                let games = || listing.games.iter().filter(|summary| summary.solved == solved).take(most);
                match games().next() {
                    None => empty_state(if_none),
                    Some(_) => list("games", games().map(|summary| self.row(summary)).collect()),
                }
            })
        };
        let more = move || Button::new("Show more", move || shown.set(shown.peek() * 2)).view();
        group("stack", vec![heading(title), live(rows), when(move || total() > shown.get(), more)])
    }

    fn row(self, summary: &Summary) -> View {
        let (key, game) = (summary.key, &summary.game);
        let day = game.daily.unwrap_or_else(|| time::date_of(summary.played)).in_words();
        let title = format!("{} · {day}", game_title(game));
        let open = link(
            "open",
            &Route::Game(key.game),
            vec![picture(game.board(), ""), caption(&title, &progress(summary))],
        );
        let delete = move || {
            let Some(record) = change_library(|library| library.delete(key)) else { return };
            self.reload();
            offer(Tone::Plain, "Game deleted.", "Undo", move || {
                change_library(|library| library.put_back(key, record.clone()));
                self.reload();
                tell(Tone::Good, "The game is back.");
            });
            dom::focus("main");
        };
        let can_replay = summary.solved && summary.has_history;
        let replay = if can_replay {
            text_link("button quiet", &Route::Replay(key.game), "Replay")
        } else {
            nothing()
        };
        group("game", vec![open, replay, Button::symbol("Delete", "delete", delete).view()])
    }

    fn restore(self, file: &Blob) {
        if file.size() > MAX_FILE_BYTES as f64 {
            return tell(Tone::Bad, backup::BadBackup::NotABackup.message());
        }
        files::read(file, move |bytes| {
            match change_library(|library| backup::restore(library, &bytes.unwrap_or_default())) {
                Ok(0) => tell(Tone::Good, "Restored. Every game in that backup was already here."),
                Ok(games) => tell(Tone::Good, &format!("Restored {}.", count(games, "game"))),
                Err(fault) => tell(Tone::Bad, fault.message()),
            }
            app::reload_preferences();
            self.reload();
        });
    }
}
