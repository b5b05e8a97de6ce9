//! The window, the focus and events' targets.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, FocusOptions, HtmlElement, Window};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Moves the focus without scrolling.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// Whether the focus is on this element or on one inside it.
pub fn holds_focus(element: &Element) -> bool {
    element.contains(document().active_element().as_deref())
}

/// Whether no element has the focus, as after the one that had it was removed.
pub fn is_focus_lost() -> bool {
    document().active_element().is_none_or(|focused| document().body().as_deref() == Some(&focused))
}

/// Whether an event happened in an element of this kind, such as `"textarea, button"`.
pub fn is_within(event: &Event, kind: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(kind), Ok(Some(_))))
}

/// The button, link, field or cell at a point of the window.
pub fn control_at(x: i32, y: i32) -> Option<Element> {
    document().element_from_point(x as f32, y as f32)?.closest("button, a, label, [role=gridcell]").ok()?
}

/// The elements within this one that Tab stops at, in order.
pub fn tab_stops(within: &Element) -> Vec<HtmlElement> {
    const STOPS: &str =
        "button, a, select, textarea, input:not([type=radio]), [type=radio]:checked, [tabindex='0']";
    let Ok(stops) = within.query_selector_all(STOPS) else { return Vec::new() };
    (0..stops.length()).filter_map(|index| stops.get(index)?.dyn_into().ok()).collect()
}

/// The address, as it is written, of the link that the event is on.
pub fn link_under(event: &Event) -> Option<String> {
    event.target()?.dyn_into::<Element>().ok()?.closest("a").ok()??.get_attribute("href")
}

/// Sets an attribute of `<html>`.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

/// A plain object of strings, as many of the browser's functions take for their options.
pub(super) fn options(entries: &[(&str, &str)]) -> JsValue {
    let object = js_sys::Object::new();
    for &(name, value) in entries {
        let _ = js_sys::Reflect::set(&object, &name.into(), &value.into());
    }
    object.into()
}
