//! The small parts that every screen is made of.
//!
//! Each takes its closures boxed and gives an `AnyView`, so that its code is in the download only once.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::Blob;

use super::route::Route;

pub type Shared<T> = Arc<dyn Fn() -> T + Send + Sync>;

/// A closure that a view can hold.
pub trait Thunk<T>: Fn() -> T + Send + Sync + 'static {}

impl<T, F: Fn() -> T + Send + Sync + 'static> Thunk<T> for F {}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// A view that is drawn again when a signal that it read changes.
pub fn live(view: impl Thunk<AnyView>) -> AnyView {
    fn erased(view: Shared<AnyView>) -> AnyView {
        (move || view()).into_any()
    }
    erased(Arc::new(view))
}

pub fn text(text: impl Thunk<String>) -> AnyView {
    live(move || words(&text()))
}

pub fn words(text: &str) -> AnyView {
    text.to_owned().into_any()
}

/// Changes only when the condition does, so the view keeps its state and its focus until then.
pub fn either(condition: impl Thunk<bool>, yes: impl Thunk<AnyView>, no: impl Thunk<AnyView>) -> AnyView {
    fn erased(condition: Shared<bool>, views: [Shared<AnyView>; 2]) -> AnyView {
        let holds = Memo::new(move |_| condition());
        live(move || fresh(&*views[usize::from(holds.get())]))
    }
    erased(Arc::new(condition), [Arc::new(no), Arc::new(yes)])
}

pub fn when(condition: impl Thunk<bool>, view: impl Thunk<AnyView>) -> AnyView {
    either(condition, view, nothing)
}

/// Builds a view that follows no signal read on the way, and takes over no element from the view before it.
pub fn fresh(view: &dyn Fn() -> AnyView) -> AnyView {
    use std::sync::atomic::{AtomicU32, Ordering};
    static KEY: AtomicU32 = AtomicU32::new(0);
    let item = [(KEY.fetch_add(1, Ordering::Relaxed), untrack(view))];
    leptos::tachys::view::keyed::keyed(item, |item| item.0, |_, item| (|_| (), item.1)).into_any()
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

/// A group that a screen reader names.
pub fn named_group(class: &'static str, name: &str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class role="group" aria-label=name.to_owned()>{children}</div> }.into_any()
}

pub fn list(class: &'static str, items: Vec<AnyView>) -> AnyView {
    let items: Vec<_> = items.into_iter().map(|item| view! { <li>{item}</li> }.into_any()).collect();
    view! { <ul class=class>{items}</ul> }.into_any()
}

pub fn span(class: &'static str, content: AnyView) -> AnyView {
    view! { <span class=class>{content}</span> }.into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{words(text)}</p> }.into_any()
}

pub fn heading(text: &str) -> AnyView {
    view! { <h2>{words(text)}</h2> }.into_any()
}

/// A paragraph that a screen reader speaks when it changes.
pub fn spoken(class: &'static str, message: impl Thunk<String>) -> AnyView {
    fn erased(class: &'static str, message: AnyView) -> AnyView {
        view! { <p class=class aria-live="polite" aria-atomic="true">{message}</p> }.into_any()
    }
    erased(class, text(message))
}

/// Markup that the app itself wrote. Nothing from a player or a file may reach it.
pub fn markup(class: &'static str, html: String) -> AnyView {
    view! { <div class=class inner_html=html></div> }.into_any()
}

/// One of the symbols in `index.html`.
pub fn icon(name: &str) -> AnyView {
    let svg = format!("<svg aria-hidden=true><use href=#{name} /></svg>");
    view! { <span class="icon" inner_html=svg></span> }.into_any()
}

pub fn link(class: &'static str, route: &Route, children: Vec<AnyView>) -> AnyView {
    view! { <a class=class href=route.to_string()>{children}</a> }.into_any()
}

pub fn text_link(class: &'static str, route: &Route, text: &str) -> AnyView {
    link(class, route, vec![words(text)])
}

pub struct Button {
    class: &'static str,
    content: Vec<AnyView>,
    action: Shared<()>,
    name: Option<Shared<String>>,
    disabled: Option<Shared<bool>>,
    pressed: Option<Shared<bool>>,
}

impl Button {
    pub fn new(label: &str, action: impl Thunk<()>) -> Self {
        Self::holding(vec![span("label", words(label))], Arc::new(action))
    }

    pub fn holding(content: Vec<AnyView>, action: Shared<()>) -> Self {
        Self { class: "button", content, action, name: None, disabled: None, pressed: None }
    }

    /// Shows the icon alone, and the label as a tooltip.
    pub fn symbol(label: &'static str, name: &str, action: impl Thunk<()>) -> Self {
        Self::holding(vec![icon(name)], Arc::new(action)).class("symbol").named(move || label.into())
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn primary(self) -> Self {
        self.class("button primary")
    }

    pub fn icon(mut self, name: &str) -> Self {
        self.content.insert(0, icon(name));
        self
    }

    pub fn named(self, name: impl Thunk<String>) -> Self {
        Self { name: Some(Arc::new(name)), ..self }
    }

    /// It stays focusable, so the focus is not lost when pressing it disables it.
    pub fn disabled(self, disabled: impl Thunk<bool>) -> Self {
        Self { disabled: Some(Arc::new(disabled)), ..self }
    }

    pub fn pressed(self, pressed: impl Thunk<bool>) -> Self {
        Self { pressed: Some(Arc::new(pressed)), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { class, content, action, name, disabled, pressed } = self;
        let flag = |flag: Option<Shared<bool>>| move || flag.as_ref().map(|flag| flag().to_string());
        let label = |name: Option<Shared<String>>| move || name.as_ref().map(|name| name());
        let is_disabled = disabled.clone();
        let press = move |_| {
            if !is_disabled.as_ref().is_some_and(|is_disabled| is_disabled()) {
                action();
            }
        };
        view! {
            <button
                class=class
                aria-label=label(name.clone())
                title=label(name)
                aria-disabled=flag(disabled)
                aria-pressed=flag(pressed)
                on:click=press
            >
                {content}
            </button>
        }
        .into_any()
    }
}

fn option(
    kind: &'static str,
    set: &'static str,
    label: &str,
    checked: Shared<bool>,
    toggle: Shared<()>,
) -> AnyView {
    view! {
        <label class=kind>
            <input type=kind name=set prop:checked=move || checked() on:change=move |_| toggle() />
            {span("label", words(label))}
        </label>
    }
    .into_any()
}

pub fn checkbox(label: &str, checked: impl Thunk<bool>, toggle: impl Thunk<()>) -> AnyView {
    option("checkbox", "option", label, Arc::new(checked), Arc::new(toggle))
}

pub fn switch(label: &str, value: RwSignal<bool>) -> AnyView {
    checkbox(label, move || value.get(), move || value.set(!value.get_untracked()))
}

/// A row of radio buttons, of which `chosen` holds the place.
pub fn choice(name: &'static str, labels: &[&str], chosen: RwSignal<usize>) -> AnyView {
    radios(name, labels, Arc::new(move || chosen.get()), Arc::new(move |place| chosen.set(place)))
}

pub fn radios(
    name: &'static str,
    labels: &[&str],
    chosen: Shared<usize>,
    choose: Arc<dyn Fn(usize) + Send + Sync>,
) -> AnyView {
    let radio = |(place, label): (usize, &&str)| {
        let (chosen, choose) = (chosen.clone(), choose.clone());
        option("radio", name, label, Arc::new(move || chosen() == place), Arc::new(move || choose(place)))
    };
    let options: Vec<_> = labels.iter().enumerate().map(radio).collect();
    view! { <div class="segments" role="radiogroup" aria-label=name>{options}</div> }.into_any()
}

pub fn file_picker(label: &str, picked: Arc<dyn Fn(Blob) + Send + Sync>) -> AnyView {
    let take = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            picked(file.into());
        }
        // Otherwise picking the same file again would do nothing.
        input.set_value("");
    };
    view! { <label class="button picker">{icon("file")} {words(label)} <input type="file" on:change=take /></label> }
        .into_any()
}

/// A box for a puzzle's text. Without `on_input` it can be read and copied, but not changed.
pub fn text_box(label: &'static str, value: RwSignal<String>, on_input: Option<Shared<()>>) -> AnyView {
    let read_only = on_input.is_none();
    let input = move |event| {
        value.set(event_target::<web_sys::HtmlTextAreaElement>(&event).value());
        on_input.iter().for_each(|on_input| on_input());
    };
    view! {
        <label class="field">
            {span("label", words(label))}
            <textarea spellcheck="false" readonly=read_only prop:value=move || value.get() on:input=input></textarea>
        </label>
    }
    .into_any()
}

/// A table whose first row and first column are headings.
pub fn table(class: &'static str, rows: &[Vec<String>]) -> AnyView {
    let mut html = String::from("<table>");
    for (number, row) in rows.iter().enumerate() {
        html += "<tr>";
        for (place, cell) in row.iter().enumerate() {
            let tag = match (number, place) {
                (0, _) => "<th scope=col>",
                (_, 0) => "<th scope=row>",
                _ => "<td>",
            };
            html = html + tag + cell;
        }
    }
    markup(class, html + "</table>")
}
