//! Controls that several screens with a board share.

use super::kit::{Button, Element, Shared, State, Thunk, View, group, named_group, span, text, words};
use super::task::Task;
use crate::game::Game;
use crate::game::speech::capitalized;
use crate::grid::{Digit, Grid};
use crate::logic::Level;
use crate::worker::Rate;

/// How one of the keypad's buttons looks.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Key {
    pub is_color: bool,
    /// How many of the digit are still to be placed.
    pub left: Option<usize>,
    /// In digit-first entry, whether this is the digit.
    pub picked: Option<bool>,
}

pub fn keypad(looks: impl Thunk<[Key; 9]>, press: impl Fn(Digit) + 'static) -> View {
    fn erased(looks: Shared<[Key; 9]>, press: Shared<(), Digit>) -> View {
        let keys = Digit::all().zip(State::spread(move || looks.run()));
        named_group("keypad", "Keypad", keys.map(|(digit, look)| key(digit, look, press.clone())).collect())
    }
    erased(Shared::new(looks), Shared::taking(press))
}

fn key(digit: Digit, look: State<Key>, press: Shared<(), Digit>) -> View {
    let name = move || match look.get() {
        Key { is_color: true, .. } => format!("Color {digit}"),
        Key { left: Some(left), .. } => format!("{digit}, {left} left"),
        Key { .. } => digit.to_string(),
    };
    let class = move || match look.get() {
        Key { is_color: true, .. } => format!("key swatch c{digit}"),
        Key { left: Some(0), .. } => "key spent".into(),
        Key { .. } => "key".into(),
    };
    let left = move || look.get().left.map(|left| left.to_string()).unwrap_or_default();
    Element::new("button", "")
        .bind("class", class)
        .bind("aria-label", name)
        .bind_optional(
            "aria-pressed",
            Shared::new(move || look.get().picked.map(|picked| picked.to_string())),
        )
        .on("click", move |_: web_sys::Event| press.call(digit))
        .holding(vec![span("digit", words(&digit.to_string())), span("left", text(left))])
}

/// A button with its icon above its label.
pub fn tool(label: &str, icon: &str, action: impl Thunk<()>) -> Button {
    Button::new(label, action).icon(icon).class("tool")
}

pub fn tools(buttons: Vec<Button>) -> View {
    row("tools", buttons)
}

pub fn row(class: &'static str, buttons: Vec<Button>) -> View {
    group(class, buttons.into_iter().map(Button::view).collect())
}

pub fn level_name(level: Option<Level>) -> String {
    capitalized(level.map_or("your puzzle", Level::id))
}

pub fn game_title(game: &Game) -> String {
    match (game.daily, game.level()) {
        (Some(_), Some(level)) => format!("Daily {level}"),
        (_, level) => level_name(level),
    }
}

/// Works out words such as "Hard, rated 3.2." They stay empty where the grid has no rating.
pub fn rating_words(task: Task, givens: Grid) -> State<String> {
    let words = State::default();
    task.run(Rate(givens), move |rating| {
        if let Some(rating) = rating {
            words.set(format!("{}, rated {rating}.", level_name(Some(rating.level()))));
        }
    });
    words
}
