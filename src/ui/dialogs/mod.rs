//! One modal dialog, and the things that are shown in it.

pub mod help;
pub mod import;
pub mod menu;
mod settings;
pub mod share;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, KeyboardEvent, MouseEvent};

use super::app::app;
use crate::platform::dom;
use crate::ui::kit::{Button, Element, Shared, Thunk, View, group, heading, nothing, on_mount, showing};

#[derive(Clone)]
pub struct Dialog {
    title: &'static str,
    body: Shared<View>,
}

const STOPS: &str =
    "dialog :is(button, a, textarea, input:not([type=radio]), [type=radio]:checked, [tabindex='0'])";

/// Takes the place of any dialog that is open.
pub fn open(title: &'static str, body: impl Thunk<View>) {
    app().dialog.set(Some(Dialog { title, body: Shared::new(body) }));
}

/// The browser gives the focus back to where it was.
pub fn close() {
    if is_open() {
        app().dialog.set(None);
        element().inspect(|dialog| dialog.close());
    }
}

pub fn is_open() -> bool {
    app().dialog.peek_with(Option::is_some)
}

fn element() -> Option<HtmlDialogElement> {
    dom::find("dialog").map(JsCast::unchecked_into)
}

pub fn host() -> View {
    let title = || app().dialog.get().map(|dialog| dialog.title.to_owned());
    let closed = |_: Event| {
        if element().is_some_and(|dialog| !dialog.open()) {
            close();
        }
    };
    let press = |event: MouseEvent| {
        if dom::target_within(&event, ".sheet").is_none() {
            event.prevent_default();
            close();
        }
    };
    Element::new("dialog", "")
        .bind_optional("aria-label", Shared::new(title))
        .on("close", closed)
        .on("mousedown", press)
        .on("keydown", hold_focus)
        .around(showing(|| app().dialog.get(), |dialog| dialog.as_ref().map_or_else(nothing, contents)))
}

fn contents(dialog: &Dialog) -> View {
    on_mount(|| {
        let _ = element().filter(|dialog| !dialog.open()).map(|dialog| dialog.show_modal());
        let _ = dom::focus("dialog .first") || dom::focus(&STOPS.replacen(' ', " .body ", 1));
    });
    let top = vec![heading(dialog.title), Button::symbol("Close", "close", close).view()];
    group("sheet", vec![group("top", top), group("body", vec![dialog.body.run()])])
}

/// Tab goes round within the dialog, and not out to the browser's own controls.
fn hold_focus(event: KeyboardEvent) {
    if event.key() == "Escape" {
        event.prevent_default();
        return close();
    }
    let mut stops = dom::find_all(STOPS);
    if event.shift_key() {
        stops.reverse();
    }
    if let (true, Some(first), Some(last)) = (event.key() == "Tab", stops.first(), stops.last())
        && last.matches(":focus") == Ok(true)
    {
        event.prevent_default();
        let _ = first.focus();
    }
}
