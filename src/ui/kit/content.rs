//! Text, links and the boxes that hold them.

use super::{Element, Shared, Thunk, View, text, words};
use crate::ui::route::Route;

pub fn group(class: &str, children: Vec<View>) -> View {
    Element::new("div", class).holding(children)
}

/// A group that a screen reader names.
pub fn named_group(class: &str, name: &str, children: Vec<View>) -> View {
    Element::new("div", class).set("role", "group").set("aria-label", name).holding(children)
}

pub fn list(class: &str, items: Vec<View>) -> View {
    Element::new("ul", class)
        .holding(items.into_iter().map(|item| Element::new("li", "").around(item)).collect())
}

pub fn span(class: &str, content: View) -> View {
    Element::new("span", class).around(content)
}

pub fn paragraph(class: &str, text: &str) -> View {
    Element::new("p", class).around(words(text))
}

pub fn heading(text: &str) -> View {
    Element::new("h2", "").around(words(text))
}

/// A paragraph that a screen reader speaks when it changes.
pub fn spoken(class: &str, message: impl Thunk<String>) -> View {
    fn around(class: &str, message: View) -> View {
        Element::new("p", class).set("aria-live", "polite").set("aria-atomic", "true").around(message)
    }
    around(class, text(message))
}

/// Markup that the app itself wrote. Nothing from a player or a file may reach it.
pub fn markup(class: &str, html: String) -> View {
    Element::new("span", class).markup(Shared::new(move || html.clone()))
}

/// One of the symbols in `assets/symbols.svg`.
pub fn icon(name: &str) -> View {
    markup("icon", ["<svg aria-hidden=true><use href=#", name, " /></svg>"].concat())
}

pub fn link(class: &str, route: &Route, children: Vec<View>) -> View {
    Element::new("a", class).set("href", &route.to_string()).holding(children)
}

pub fn text_link(class: &str, route: &Route, text: &str) -> View {
    link(class, route, vec![words(text)])
}

/// A table whose first row and first column are headings.
pub fn table(class: &str, rows: &[Vec<String>]) -> View {
    let row = |(number, cells): (usize, &Vec<String>)| {
        let cell = |(place, cell): (usize, &String)| {
            let element = match (number, place) {
                (0, _) => Element::new("th", "").set("scope", "col"),
                (_, 0) => Element::new("th", "").set("scope", "row"),
                _ => Element::new("td", ""),
            };
            element.around(words(cell))
        };
        Element::new("tr", "").holding(cells.iter().enumerate().map(cell).collect())
    };
    Element::new("table", class).holding(rows.iter().enumerate().map(row).collect())
}
