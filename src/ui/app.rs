//! The state that outlives any one screen.

use std::cell::RefCell;
use std::sync::LazyLock;

use super::dialogs::{self, Dialog};
use super::kit::{Shared, State, Thunk};
use super::route::Route;
use crate::game::{Game, Settings, Theme, Toggle};
use crate::logic::Technique;
use crate::platform::{BrowserStore, dom, files, location, time};
use crate::saves::{Library, OpenGame, backup};

pub struct App {
    pub route: State<Route>,
    pub settings: State<Settings>,
    pub status: State<Status>,
    /// Spoken by a screen reader, and not shown.
    pub announcement: State<String>,
    pub dialog: State<Option<Dialog>>,
    pub last_lesson: State<Option<Technique>>,
    /// Whether some game is held in memory alone.
    pub unsaved: State<bool>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Warning,
    Bad,
}

/// The screen's message, with something that the player could do about it.
#[derive(Clone, Default)]
pub struct Status {
    pub tone: Tone,
    pub text: String,
    pub offer: Option<(&'static str, Shared<()>)>,
}

/// It is first called at the root, so its signals are never disposed.
pub fn app() -> &'static App {
    static APP: LazyLock<App> = LazyLock::new(|| App {
        route: State::new(Route::parse(&location::fragment())),
        settings: State::new(read_library(Library::settings)),
        status: State::default(),
        announcement: State::default(),
        dialog: State::new(None),
        last_lesson: State::new(None),
        unsaved: State::new(false),
    });
    &APP
}

thread_local! {
    static LIBRARY: RefCell<Library> = RefCell::new(Library::new(Box::new(BrowserStore::open())));
}

pub fn read_library<T>(read: impl FnOnce(&Library) -> T) -> T {
    LIBRARY.with_borrow(read)
}

pub fn change_library<T>(change: impl FnOnce(&mut Library) -> T) -> T {
    let result = LIBRARY.with_borrow_mut(change);
    note_unsaved();
    result
}

fn note_unsaved() {
    app().unsaved.change_to(read_library(Library::has_unsaved));
}

pub fn go(route: Route) {
    location::push(&route.to_string());
    show(route);
}

/// Goes on without leaving a step for Back to return to.
pub fn redirect(route: Route) {
    location::replace(&route.to_string(), "");
    show(route);
}

pub fn show(route: Route) {
    dialogs::close();
    clear_status();
    app().route.set(route);
}

/// Stores a new game, and opens it in place of the current screen.
pub fn start_game(game: Game) {
    redirect(Route::Game(change_library(|library| OpenGame::start(library, game)).id()));
}

pub fn has(toggle: Toggle) -> bool {
    app().settings.get().has(toggle)
}

pub fn flip(toggle: Toggle) {
    let on = !app().settings.peek().has(toggle);
    app().settings.update(|settings| settings.set(toggle, on));
    read_library(|library| library.set_toggle(toggle, on));
}

pub fn change_theme() {
    let current = dom::find("html").and_then(|html| html.get_attribute("data-theme"));
    let theme = Theme::after(&current.unwrap_or_default());
    apply_theme(theme);
    read_library(|library| library.set_theme(theme));
    announce(format!("Theme: {}", theme.0));
}

fn apply_theme(theme: Theme) {
    let _ = dom::find("html").map(|html| html.set_attribute("data-theme", theme.0));
}

/// Takes up what another tab, or a restored backup, has chosen.
pub fn reload_preferences() {
    app().settings.set(read_library(Library::settings));
    if let Some(theme) = read_library(Library::theme) {
        apply_theme(theme);
    }
}

pub fn download_backup() {
    let name = format!("ninefold-backup-{}.txt", time::today());
    files::save_text(&name, "text/plain", &read_library(backup::write));
}

pub fn tell(tone: Tone, text: &str) {
    app().status.set(Status { tone, text: text.into(), offer: None });
}

pub fn offer(tone: Tone, text: &str, label: &'static str, action: impl Thunk<()>) {
    app().status.set(Status { tone, text: text.into(), offer: Some((label, Shared::new(action))) });
}

pub fn clear_status() {
    if app().status.peek_with(|status| !status.text.is_empty()) {
        app().status.set(Status::default());
    }
}

pub fn announce(text: String) {
    // A live region is silent when it is given the same text again.
    app().announcement.update(|last| *last = if *last == text { text + "\u{a0}" } else { text });
}
