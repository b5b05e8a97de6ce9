//! Keeps the second tap of a double tap from landing on whatever the first one brought up.

use leptos::ev::{self, PointerEvent};
use leptos::prelude::*;
use web_sys::Element;

use crate::platform::{dom, time};
use crate::ui::listener::use_listener;

/// A change under the pointer this soon after a press is taken to come from it.
const AFTERMATH_MILLISECONDS: u64 = 500;

/// Where the pointer was when what lay under it changed, in the window's pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

/// The last press, for as long as the same control lies under it.
struct LastPress {
    spot: Spot,
    moment: u64,
    control: Control,
}

#[derive(PartialEq)]
struct Control {
    element: Option<Element>,
    stage: Option<String>,
}

impl Control {
    fn at(spot: Spot) -> Self {
        let element = dom::control_at(spot.x, spot.y);
        Self { stage: element.as_ref().and_then(|element| element.get_attribute("data-stage")), element }
    }
}

#[derive(Clone, Copy)]
pub struct PressContext {
    last: StoredValue<Option<LastPress>, LocalStorage>,
    guarded: RwSignal<Option<Spot>>,
}

pub fn use_presses() -> PressContext {
    expect_context()
}

impl PressContext {
    pub(super) fn new() -> Self {
        let presses = Self { last: StoredValue::new_local(None), guarded: RwSignal::new(None) };
        use_listener(window(), ev::pointerup, move |event: PointerEvent| {
            let spot = Spot { x: event.client_x(), y: event.client_y() };
            let control = Control::at(spot);
            // A press on some other control shows that the double tap, if any, is over.
            if control.element.is_some() && presses.guarded.get_untracked().is_some() {
                presses.lift_guard();
            }
            let press =
                control.element.is_some().then(|| LastPress { spot, moment: time::since_load(), control });
            presses.last.set_value(press);
        });
        presses
    }

    /// For whenever the document has changed. A key or a cell stays where it is, so fast play is never held up.
    pub fn look_again(self) {
        let mut last = self.last.write_value();
        last.take_if(|press| time::since_load() > press.moment + AFTERMATH_MILLISECONDS);
        if let Some(press) = last.take_if(|press| Control::at(press.spot) != press.control) {
            self.guarded.set(Some(press.spot));
        }
    }

    /// Where a `<PressGuard>` is to stand.
    pub fn guarded(self) -> Option<Spot> {
        self.guarded.get()
    }

    pub fn lift_guard(self) {
        self.guarded.set(None);
    }
}
