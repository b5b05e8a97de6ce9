//! Controls that several screens with a board share.

use std::sync::Arc;

use leptos::prelude::*;

use super::kit::{Button, Shared, Thunk, group, named_group, span, text, words};
use super::state::State;
use super::view::{Boxed, View};
use crate::game::Game;
use crate::game::speech::capitalized;
use crate::grid::Digit;
use crate::logic::Level;

/// How one of the keypad's buttons looks.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Key {
    pub is_color: bool,
    /// How many of the digit are still to be placed.
    pub left: Option<usize>,
    /// In digit-first entry, whether this is the digit.
    pub picked: Option<bool>,
}

pub fn keypad(
    look: impl Fn(Digit) -> Key + Copy + Send + Sync + 'static,
    press: impl Fn(Digit) + Copy + Send + Sync + 'static,
) -> View {
    let keys =
        Digit::all().map(|digit| key(digit, Arc::new(move || look(digit)), Arc::new(move || press(digit))));
    named_group("keypad", "Keypad", keys.collect())
}

fn key(digit: Digit, look: Shared<Key>, press: Shared<()>) -> View {
    let look = State::derived(move || look());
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
    let picked = move || look.get().picked.map(|picked| picked.to_string());
    view! {
        <button class=class aria-label=name aria-pressed=picked on:click=move |_| press()>
            {span("digit", words(&digit.to_string()))} {span("left", text(left))}
        </button>
    }
    .boxed()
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

pub fn slider(label: &'static str, most: usize, value: State<usize>, describe: fn(usize) -> String) -> View {
    let slide = move |event| value.set(event_target_value(&event).parse().unwrap_or(0));
    let description = move || describe(value.get());
    view! {
        <label class="slider">
            {span("label", words(label))}
            <input
                type="range"
                aria-label=label
                max=most.to_string()
                aria-valuetext=description
                prop:value=move || value.get().to_string()
                on:input=slide
            />
            {span("value", text(description))}
        </label>
    }
    .boxed()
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
