//! The browser's own list to choose from.

use leptos::prelude::*;

/// Holds `<SelectOption>`s, alone or in `<optgroup>`s. The first is chosen at first.
#[component]
pub fn Select(
    #[prop(into)] label: Signal<String>,
    /// Gets the id of the chosen option.
    #[prop(into)]
    on_change: Callback<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="field">
            <span class="label">{label}</span>
            <select aria-label=label on:change=move |event| on_change.run(event_target_value(&event))>
                {children()}
            </select>
        </label>
    }
}

#[component]
pub fn SelectOption(id: &'static str, #[prop(into)] label: Signal<String>) -> impl IntoView {
    view! { <option value=id>{label}</option> }
}
