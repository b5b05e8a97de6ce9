//! The browser's own form controls, which every assistive technology knows.

use leptos::prelude::event_target;
use web_sys::{Blob, Event, HtmlInputElement};

use super::{Element, Shared, State, Thunk, View, icon, span, text, words};

/// A text area has its value where an input does, so this serves both.
fn field(event: &Event) -> HtmlInputElement {
    event_target(event)
}

fn option(kind: &str, set: &str, label: &str, checked: Shared<bool>, toggle: Shared<()>) -> View {
    let input = Element::new("input", "")
        .set("type", kind)
        .set("name", set)
        .property("checked", Shared::new(move || checked.run().into()))
        .on("change", move |_: Event| toggle.run());
    Element::new("label", kind).holding(vec![input.empty(), span("label", words(label))])
}

pub fn checkbox(label: &str, checked: impl Thunk<bool>, toggle: impl Thunk<()>) -> View {
    option("checkbox", label, label, Shared::new(checked), Shared::new(toggle))
}

pub fn switch(label: &str, value: State<bool>) -> View {
    checkbox(label, move || value.get(), move || value.set(!value.peek()))
}

/// A row of radio buttons, of which `chosen` holds the place.
pub fn choice(name: &str, labels: &[&str], chosen: State<usize>) -> View {
    radios(name, labels, Shared::new(move || chosen.get()), Shared::taking(move |place| chosen.set(place)))
}

pub fn radios(name: &str, labels: &[&str], chosen: Shared<usize>, choose: Shared<(), usize>) -> View {
    let radio = |(place, label): (usize, &&str)| {
        let (chosen, choose) = (chosen.clone(), choose.clone());
        option(
            "radio",
            name,
            label,
            Shared::new(move || chosen.run() == place),
            Shared::new(move || choose.call(place)),
        )
    };
    let radios = labels.iter().enumerate().map(radio).collect();
    Element::new("div", "segments").set("role", "radiogroup").set("aria-label", name).holding(radios)
}

/// From 0 to `most`.
pub fn slider(label: &str, most: usize, value: State<usize>, describe: fn(usize) -> String) -> View {
    let description = move || describe(value.get());
    let input = Element::new("input", "")
        .set("type", "range")
        .set("aria-label", label)
        .set("max", &most.to_string())
        .bind("aria-valuetext", description)
        .property("value", Shared::new(move || value.get().into()))
        .on("input", move |event| value.set(field(&event).value_as_number() as usize));
    let parts = vec![span("label", words(label)), input.empty(), span("value", text(description))];
    Element::new("label", "slider").holding(parts)
}

pub fn file_picker(label: &str, picked: Shared<(), Blob>) -> View {
    let take = move |event| {
        if let Some(file) = field(&event).files().and_then(|files| files.get(0)) {
            picked.call(file.into());
        }
        // Otherwise picking the same file again would do nothing.
        field(&event).set_value("");
    };
    let input = Element::new("input", "").set("type", "file").on("change", take).empty();
    Element::new("label", "button picker").holding(vec![icon("file"), words(label), input])
}

/// A box for a puzzle's text. Without `on_input` it can be read and copied, but not changed.
pub fn text_box(label: &str, value: State<String>, on_input: Option<Shared<()>>) -> View {
    let area = Element::new("textarea", "").set("spellcheck", "false");
    let area = match on_input {
        None => area.set("readonly", ""),
        Some(on_input) => area.on("input", move |event| {
            value.set(field(&event).value());
            on_input.run();
        }),
    };
    let area = area.property("value", Shared::new(move || value.get().into())).empty();
    Element::new("label", "field").holding(vec![span("label", words(label)), area])
}
