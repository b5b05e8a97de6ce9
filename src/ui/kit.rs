//! The small parts that every screen is made of.
//!
//! Each takes its closures boxed and gives an `View`, so that its code is in the download only once.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::Blob;

use super::route::Route;
use super::state::State;
use super::view::{Boxed, View};

pub type Shared<T> = Arc<dyn Fn() -> T + Send + Sync>;

/// A closure that a view can hold.
pub trait Thunk<T>: Fn() -> T + Send + Sync + 'static {}

impl<T, F: Fn() -> T + Send + Sync + 'static> Thunk<T> for F {}

pub fn nothing() -> View {
    ().boxed()
}

/// A view that is drawn again when a signal that it read changes.
pub fn live(view: impl Thunk<View>) -> View {
    fn erased(view: Shared<View>) -> View {
        (move || view().into_render()).boxed()
    }
    erased(Arc::new(view))
}

pub fn text(text: impl Thunk<String>) -> View {
    live(move || words(&text()))
}

pub fn words(text: &str) -> View {
    text.to_owned().boxed()
}

/// Changes only when the condition does, so the view keeps its state and its focus until then.
pub fn either(condition: impl Thunk<bool>, yes: impl Thunk<View>, no: impl Thunk<View>) -> View {
    fn erased(condition: Shared<bool>, views: [Shared<View>; 2]) -> View {
        let holds = State::derived(move || condition());
        live(move || fresh(&*views[usize::from(holds.get())]))
    }
    erased(Arc::new(condition), [Arc::new(no), Arc::new(yes)])
}

pub fn when(condition: impl Thunk<bool>, view: impl Thunk<View>) -> View {
    either(condition, view, nothing)
}

/// Builds a view that follows no signal read on the way, and takes over no element from the view before it.
pub fn fresh(view: &dyn Fn() -> View) -> View {
    use std::sync::atomic::{AtomicU32, Ordering};
    static KEY: AtomicU32 = AtomicU32::new(0);
    let item = [(KEY.fetch_add(1, Ordering::Relaxed), untrack(view))];
    leptos::tachys::view::keyed::keyed(item, |item| item.0, |_, item| (|_| (), item.1.into_render())).boxed()
}

pub fn group(class: &'static str, children: Vec<View>) -> View {
    view! { <div class=class>{View::all(children)}</div> }.boxed()
}

/// A group that a screen reader names.
pub fn named_group(class: &'static str, name: &str, children: Vec<View>) -> View {
    view! { <div class=class role="group" aria-label=name.to_owned()>{View::all(children)}</div> }.boxed()
}

pub fn list(class: &'static str, items: Vec<View>) -> View {
    let items: Vec<_> = items.into_iter().map(|item| view! { <li>{item}</li> }.boxed()).collect();
    view! { <ul class=class>{View::all(items)}</ul> }.boxed()
}

pub fn span(class: &'static str, content: View) -> View {
    view! { <span class=class>{content}</span> }.boxed()
}

pub fn paragraph(class: &'static str, text: &str) -> View {
    view! { <p class=class>{words(text)}</p> }.boxed()
}

pub fn heading(text: &str) -> View {
    view! { <h2>{words(text)}</h2> }.boxed()
}

/// A paragraph that a screen reader speaks when it changes.
pub fn spoken(class: &'static str, message: impl Thunk<String>) -> View {
    fn erased(class: &'static str, message: View) -> View {
        view! { <p class=class aria-live="polite" aria-atomic="true">{message}</p> }.boxed()
    }
    erased(class, text(message))
}

/// Markup that the app itself wrote. Nothing from a player or a file may reach it.
pub fn markup(class: &'static str, html: String) -> View {
    view! { <div class=class inner_html=html></div> }.boxed()
}

/// One of the symbols in `index.html`.
pub fn icon(name: &str) -> View {
    let svg = format!("<svg aria-hidden=true><use href=#{name} /></svg>");
    view! { <span class="icon" inner_html=svg></span> }.boxed()
}

pub fn link(class: &'static str, route: &Route, children: Vec<View>) -> View {
    view! { <a class=class href=route.to_string()>{View::all(children)}</a> }.boxed()
}

pub fn text_link(class: &'static str, route: &Route, text: &str) -> View {
    link(class, route, vec![words(text)])
}

pub struct Button(Box<Parts>);

struct Parts {
    class: &'static str,
    content: Vec<View>,
    action: Shared<()>,
    name: Option<Shared<String>>,
    disabled: Option<Shared<bool>>,
    pressed: Option<Shared<bool>>,
}

impl Button {
    pub fn new(label: &str, action: impl Thunk<()>) -> Self {
        Self::holding(vec![span("label", words(label))], Arc::new(action))
    }

    pub fn holding(content: Vec<View>, action: Shared<()>) -> Self {
        Self(Box::new(Parts { class: "button", content, action, name: None, disabled: None, pressed: None }))
    }

    /// Shows the icon alone, and the label as a tooltip.
    pub fn symbol(label: &'static str, name: &str, action: impl Thunk<()>) -> Self {
        Self::holding(vec![icon(name)], Arc::new(action)).class("symbol").named(move || label.into())
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    pub fn primary(self) -> Self {
        self.class("button primary")
    }

    pub fn icon(mut self, name: &str) -> Self {
        self.0.content.insert(0, icon(name));
        self
    }

    pub fn named(mut self, name: impl Thunk<String>) -> Self {
        self.0.name = Some(Arc::new(name));
        self
    }

    /// It stays focusable, so the focus is not lost when pressing it disables it.
    pub fn disabled(mut self, disabled: impl Thunk<bool>) -> Self {
        self.0.disabled = Some(Arc::new(disabled));
        self
    }

    pub fn pressed(mut self, pressed: impl Thunk<bool>) -> Self {
        self.0.pressed = Some(Arc::new(pressed));
        self
    }

    pub fn view(self) -> View {
        let Parts { class, content, action, name, disabled, pressed } = *self.0;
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
                {View::all(content)}
            </button>
        }
        .boxed()
    }
}

fn option(
    kind: &'static str,
    set: &'static str,
    label: &str,
    checked: Shared<bool>,
    toggle: Shared<()>,
) -> View {
    view! {
        <label class=kind>
            <input type=kind name=set prop:checked=move || checked() on:change=move |_| toggle() />
            {span("label", words(label))}
        </label>
    }
    .boxed()
}

pub fn checkbox(label: &str, checked: impl Thunk<bool>, toggle: impl Thunk<()>) -> View {
    option("checkbox", "option", label, Arc::new(checked), Arc::new(toggle))
}

pub fn switch(label: &str, value: State<bool>) -> View {
    checkbox(label, move || value.get(), move || value.set(!value.peek()))
}

/// A row of radio buttons, of which `chosen` holds the place.
pub fn choice(name: &'static str, labels: &[&str], chosen: State<usize>) -> View {
    radios(name, labels, Arc::new(move || chosen.get()), Arc::new(move |place| chosen.set(place)))
}

pub fn radios(
    name: &'static str,
    labels: &[&str],
    chosen: Shared<usize>,
    choose: Arc<dyn Fn(usize) + Send + Sync>,
) -> View {
    let radio = |(place, label): (usize, &&str)| {
        let (chosen, choose) = (chosen.clone(), choose.clone());
        option("radio", name, label, Arc::new(move || chosen() == place), Arc::new(move || choose(place)))
    };
    let options: Vec<_> = labels.iter().enumerate().map(radio).collect();
    view! { <div class="segments" role="radiogroup" aria-label=name>{View::all(options)}</div> }.boxed()
}

pub fn file_picker(label: &str, picked: Arc<dyn Fn(Blob) + Send + Sync>) -> View {
    let take = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            picked(file.into());
        }
        // Otherwise picking the same file again would do nothing.
        input.set_value("");
    };
    view! { <label class="button picker">{icon("file")} {words(label)} <input type="file" on:change=take /></label> }
        .boxed()
}

/// A box for a puzzle's text. Without `on_input` it can be read and copied, but not changed.
pub fn text_box(label: &'static str, value: State<String>, on_input: Option<Shared<()>>) -> View {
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
    .boxed()
}

/// A table whose first row and first column are headings.
pub fn table(class: &'static str, rows: &[Vec<String>]) -> View {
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
