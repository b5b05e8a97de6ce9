use leptos::prelude::*;

use super::fresh::Fresh;
use crate::ui::context::use_presses;

/// An unseen patch that takes presses for a moment, where something has just appeared under the pointer.
///
/// `style/guard.css` says how long. A modal dialog needs one of its own, since nothing outside it can be pressed.
#[component]
pub fn PressGuard() -> impl IntoView {
    let presses = use_presses();
    let patch = move || {
        let spot = presses.guarded()?;
        Some(view! {
            <div
                class="press-guard"
                style=format!("left: {}px; top: {}px", spot.x, spot.y)
                on:mousedown=|event| event.prevent_default()
                on:animationend=move |_| presses.lift_guard()
            />
        })
    };
    view! { <Fresh view=patch /> }
}
