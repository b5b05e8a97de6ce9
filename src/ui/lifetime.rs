//! Things that last as long as the screen or dialog that made them.

use std::any::Any;

use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

use crate::platform::dom::Listener;

pub fn keep(value: Box<dyn Any>) {
    StoredValue::new_local(value);
}

/// Listens to an event on the window.
pub fn listen<E: JsCast>(event: &'static str, handler: impl Fn(E) + 'static) {
    keep(Box::new(Listener::new(event, Box::new(move |event: JsValue| handler(event.unchecked_into())))));
}

pub fn every(milliseconds: u32, action: impl Fn() + 'static) {
    keep(Box::new(Interval::new(milliseconds, Box::new(action) as Box<dyn Fn()>)));
}

pub fn after(milliseconds: u32, action: impl Fn() + 'static) {
    keep(Box::new(Timeout::new(milliseconds, Box::new(action) as Box<dyn Fn()>)));
}

/// Runs once the view is in the document, and again when a signal that it read changes.
pub fn effect(action: impl Fn() + 'static) {
    fn erased(action: Box<dyn Fn()>) {
        Effect::new(move || action());
    }
    erased(Box::new(action));
}

/// Runs once, when the view is in the document.
pub fn on_mount(action: impl Fn() + 'static) {
    effect(move || untrack(&action as &dyn Fn()));
}
