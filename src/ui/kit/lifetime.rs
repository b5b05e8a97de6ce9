//! Things that last as long as the screen or dialog that made them.

use std::any::Any;

use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::{Effect, untrack};
use wasm_bindgen::{JsCast, JsValue};

use super::{Shared, State, Thunk};
use crate::platform::dom::Listener;

pub fn keep(value: Box<dyn Any>) {
    State::new(value);
}

/// Listens to an event on the window.
pub fn listen<E: JsCast>(event: &'static str, handler: impl Fn(E) + 'static) {
    fn erased(event: &'static str, handler: Shared<(), JsValue>) {
        keep(Box::new(Listener::new(event, Box::new(move |event| untrack(|| handler.call(event))))));
    }
    erased(event, Shared::taking(move |event: JsValue| handler(event.unchecked_into())));
}

pub fn every(milliseconds: u32, action: impl Thunk<()>) {
    keep(Box::new(Interval::new(milliseconds, unfollowed(Shared::new(action)))));
}

pub fn after(milliseconds: u32, action: impl Thunk<()>) {
    keep(Box::new(Timeout::new(milliseconds, unfollowed(Shared::new(action)))));
}

/// Runs once the view is in the document, and again when any state that it read changes.
pub fn effect(action: impl Thunk<()>) {
    follow(Shared::new(action));
}

/// Runs once, when the view is in the document.
pub fn on_mount(action: impl Thunk<()>) {
    effect(unfollowed(Shared::new(action)));
}

fn follow(action: Shared<()>) {
    Effect::new(move || action.run());
}

fn unfollowed(action: Shared<()>) -> impl Fn() {
    move || untrack(|| action.run())
}
