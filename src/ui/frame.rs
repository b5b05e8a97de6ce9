//! What surrounds every screen: the bar, the status line, banners and dialogs.

use web_sys::{Event, MouseEvent, StorageEvent};

use super::app::{self, Tone, app, change_theme, download_backup, go};
use super::dialogs::{self, help, import, menu};
use super::kit::{
    Button, Element, Shared, State, View, after, group, icon, listen, live, nothing, on_mount, showing, span,
    spoken, text, when, words,
};
use super::route::Route;
use super::{keyboard, screens};
use crate::game::keys::Command;
use crate::platform::{dom, host, location, workers};
use crate::saves::Library;
use crate::saves::preferences::SETTINGS;

pub fn root() -> View {
    let app = app();
    let update_ready = State::new(false);
    listen("popstate", |_: Event| app::show(Route::parse(&location::fragment())));
    listen(host::UPDATE_EVENT, move |_: Event| update_ready.set(true));
    listen("storage", |event: StorageEvent| {
        if event.key().is_some_and(|key| key.starts_with(SETTINGS)) {
            app::reload_preferences();
        }
    });
    listen("beforeunload", |event: Event| {
        app::change_library(Library::flush);
        if app.unsaved.peek() {
            event.prevent_default();
        }
    });
    keyboard::on_command(|command| (command == Command::Help).then(help::open).is_some());
    import::accept_pastes_and_drops();
    after(0, workers::warm_up);
    screens::new_game::keep_puzzles_ready();

    let unsaved = || {
        let warning =
            "Not saved: this browser's storage is full or blocked. Your games last until this tab closes.";
        banner("banner warning", warning, vec![Button::new("Download a backup", download_backup).view()])
    };
    let update = move || {
        let later = Button::new("Later", move || update_ready.set(false));
        let actions = vec![Button::new("Update", location::reload).primary().view(), later.view()];
        banner("banner", "A new version is ready. Your game is kept.", actions)
    };
    group(
        "app",
        vec![
            when(|| app.unsaved.get(), unsaved),
            when(move || update_ready.get(), update),
            showing(|| app.route.get(), |route| screens::show(&route)),
            dialogs::host(),
            spoken("unseen", || app.announcement.get()),
        ],
    )
}

fn banner(class: &'static str, message: &str, actions: Vec<View>) -> View {
    Element::new("div", class)
        .set("role", "alert")
        .holding(vec![span("", words(message)), View::all(actions)])
}

/// What a screen adds to the bar.
#[derive(Default)]
pub struct Bar {
    pub by_home: Vec<View>,
    pub by_theme: Vec<View>,
    /// The screen's own entries in the menu.
    pub menu: Option<Shared<View>>,
}

pub fn screen(title: Shared<String>, bar: Bar, body: View) -> View {
    let is_home = app().route.peek_with(|route| *route == Route::Home);
    dom::document().set_title(&if is_home {
        "Ninefold Sudoku".into()
    } else {
        format!("{} – Ninefold", title.run())
    });
    // The keys scroll whatever has the focus.
    on_mount(|| _ = dom::find("main :focus").is_some() || dom::focus(".panel.lesson") || dom::focus("main"));
    let home = if is_home { icon("logo") } else { Button::symbol("Home", "home", || go(Route::Home)).view() };
    let Bar { by_home, by_theme, menu } = bar;
    let main = Element::new("main", "").set("tabindex", "-1").set("aria-label", &title.run()).around(body);
    let bar = vec![
        home,
        View::all(by_home),
        Element::new("h1", "").around(text(move || title.run())),
        View::all(by_theme),
        Button::symbol("Change theme", "theme", change_theme).view(),
        Button::symbol("Menu", "menu", move || menu::open(menu.clone())).view(),
    ];
    let header = Element::new("header", "").on("mousedown", keep_focus).holding(bar);
    View::all(vec![header, main])
}

pub fn titled(title: &str) -> Shared<String> {
    let title = title.to_owned();
    Shared::new(move || title.clone())
}

/// A screen that scrolls, as a document does.
pub fn page(title: &str, class: &'static str, mut sections: Vec<View>) -> View {
    sections.insert(0, status_line());
    screen(titled(title), Bar::default(), group(class, sections))
}

/// A board as large as the screen allows, with a panel beside or under it.
pub fn stage(board: View, class: &'static str, panel: Vec<View>) -> View {
    let panel = Element::new("div", class).set("tabindex", "-1").holding(panel);
    let desk = group("desk", vec![status_line(), group("board-place", vec![board]), panel]);
    Element::new("div", "stage").on("mousedown", keep_focus).around(desk)
}

/// Where there is a keypad, a click beside the board leaves the focus on the board, so the keys go on working.
fn keep_focus(event: MouseEvent) {
    let wants_focus = dom::target_within(&event, ".board, .prose, .lesson, .field, .slider, p").is_some();
    if !wants_focus && dom::find(".inputs:not([inert])").is_some() {
        event.prevent_default();
        super::board::refocus();
    }
}

fn status_line() -> View {
    let status = app().status;
    let look = move || match status.with(|status| status.tone) {
        Tone::Plain => ("status", None),
        Tone::Good => ("status good", Some("check")),
        Tone::Warning => ("status warning", Some("alert")),
        Tone::Bad => ("status bad", Some("alert")),
    };
    let offer = |(label, action): (&str, Shared<()>)| Button::new(label, move || action.run()).view();
    Element::new("div", "").bind("class", move || look().0.into()).holding(vec![
        live(move || look().1.map_or_else(nothing, icon)),
        Element::new("p", "").set("role", "status").around(text(move || status.get().text)),
        live(move || status.get().offer.map_or_else(nothing, offer)),
    ])
}
