//! Elements, events and promises.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, HtmlElement, Window};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn find_all(selector: &str) -> Vec<HtmlElement> {
    let Ok(nodes) = document().query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| Some(nodes.get(index)?.unchecked_into())).collect()
}

#[wasm_bindgen]
extern "C" {
    type Focusable;

    #[wasm_bindgen(method)]
    fn focus(this: &Focusable, options: &JsValue);

    type Thenable;

    #[wasm_bindgen(method)]
    fn then(this: &Thenable, resolved: &Function, rejected: &Function);
}

/// An object with one property.
pub fn object(name: &str, value: &JsValue) -> JsValue {
    let object = js_sys::Object::new();
    let _ = js_sys::Reflect::set(&object, &name.into(), value);
    object.into()
}

/// Moves the focus, without scrolling, and says whether there was such an element.
pub fn focus(selector: &str) -> bool {
    let options = object("preventScroll", &true.into());
    find(selector).map(|element| element.unchecked_ref::<Focusable>().focus(&options)).is_some()
}

/// The event's target or its nearest ancestor, where one matches.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Listens to an event on the window, until it is dropped.
pub struct Listener {
    event: &'static str,
    handler: Closure<dyn Fn(JsValue)>,
}

impl Listener {
    pub fn new(event: &'static str, handler: Box<dyn Fn(JsValue)>) -> Self {
        let handler = Closure::wrap(handler);
        let _ = window().add_event_listener_with_callback(event, handler.as_ref().unchecked_ref());
        Self { event, handler }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ =
            window().remove_event_listener_with_callback(self.event, self.handler.as_ref().unchecked_ref());
    }
}

/// A function that JavaScript owns, and frees when it has no more use for it.
pub fn callback(handler: Box<dyn Fn(JsValue)>) -> Function {
    Closure::wrap(handler).into_js_value().unchecked_into()
}

/// Calls back with what a promise gives, or with `None` if it fails or was never made.
pub fn settle(promise: Result<Promise, JsValue>, done: impl Fn(Option<JsValue>) + Clone + 'static) {
    let Ok(promise) = promise else { return done(None) };
    let failed = done.clone();
    promise.unchecked_ref::<Thenable>().then(
        &callback(Box::new(move |value| done(Some(value)))),
        &callback(Box::new(move |_| failed(None))),
    );
}
