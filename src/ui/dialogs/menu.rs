use super::{help, import, settings};
use crate::ui::app::go;
use crate::ui::controls::row;
use crate::ui::kit::{Button, Shared, Thunk, View, group, nothing};
use crate::ui::route::Route;

pub fn open(own_entries: Option<Shared<View>>) {
    super::open("Menu", move || {
        let everywhere = section(vec![
            entry("Settings", "settings", settings::open),
            entry("Rules and keys", "help", help::open),
            entry("Import a puzzle", "file", import::open),
        ]);
        let places = section(vec![
            entry("My games", "games", || go(Route::Games)),
            entry("Daily puzzle", "calendar", || go(Route::Calendar)),
            entry("Learn", "learn", || go(Route::Learn)),
            entry("Statistics", "stats", || go(Route::Statistics)),
        ]);
        group("menu", vec![own_entries.as_ref().map_or_else(nothing, Shared::run), everywhere, places])
    });
}

pub fn section(entries: Vec<Button>) -> View {
    row("entries", entries)
}

pub fn entry(label: &str, icon: &str, action: impl Thunk<()>) -> Button {
    Button::new(label, action).icon(icon).class("entry")
}
