use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;
use leptos::tachys::html::element::{custom, inner_html};
use leptos::tachys::html::event::{Custom, on};
use leptos::tachys::html::property::prop;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

use super::{Shared, Thunk, View};

/// Builds an HTML element of any kind.
pub struct Element(Box<(&'static str, Vec<AnyAttribute>)>);

impl Element {
    pub fn new(tag: &'static str, class: &str) -> Self {
        let element = Self(Box::new((tag, Vec::new())));
        if class.is_empty() { element } else { element.set("class", class) }
    }

    fn with(mut self, attribute: AnyAttribute) -> Self {
        self.0.1.push(attribute);
        self
    }

    pub fn set(self, name: &'static str, value: &str) -> Self {
        self.with(custom_attribute(name, value.to_owned()).into_any_attr())
    }

    /// An attribute that follows the state that `value` reads.
    pub fn bind(self, name: &'static str, value: impl Thunk<String>) -> Self {
        self.bind_optional(name, Shared::new(move || Some(value())))
    }

    pub fn bind_optional(self, name: &'static str, value: Shared<Option<String>>) -> Self {
        self.with(custom_attribute(name, value.sendable()).into_any_attr())
    }

    pub fn property(self, name: &'static str, value: Shared<JsValue>) -> Self {
        self.with(prop(name, value.sendable()).into_any_attr())
    }

    /// Markup that the app itself wrote. Nothing from a player or a file may reach it.
    pub fn markup(self, html: Shared<String>) -> View {
        self.with(inner_html(html.sendable()).into_any_attr()).empty()
    }

    pub fn on<E: JsCast>(self, event: &'static str, handler: impl Fn(E) + 'static) -> Self {
        self.on_any(event, Shared::taking(move |event: Event| handler(event.unchecked_into())))
    }

    fn on_any(self, event: &'static str, handler: Shared<(), Event>) -> Self {
        self.with(on(Custom::<Event>::new(event), move |event| handler.call(event)).into_any_attr())
    }

    pub fn holding(self, children: Vec<View>) -> View {
        let (tag, attributes) = *self.0;
        View::of(custom(tag).add_any_attr(attributes).child(View::all(children).unboxed()))
    }

    pub fn around(self, child: View) -> View {
        self.holding(vec![child])
    }

    pub fn empty(self) -> View {
        let (tag, attributes) = *self.0;
        View::of(custom(tag).add_any_attr(attributes))
    }
}
