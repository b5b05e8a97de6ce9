use leptos::ev::{Custom, EventDescriptor};
use leptos_use::use_event_listener;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

/// Listens to the window or the document while the component lives.
pub fn use_listener<E>(target: impl Into<EventTarget>, event: E, handle: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast>,
{
    listen(target.into(), Custom::new(event.name()), Box::new(move |event| handle(event.unchecked_into())));
}

/// Not generic, since leptos-use's code would otherwise be downloaded once for each listener.
fn listen(target: EventTarget, event: Custom<Event>, handle: Box<dyn Fn(Event)>) {
    let _stop = use_event_listener(target, event, handle);
}
