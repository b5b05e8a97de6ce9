use leptos::prelude::*;

use crate::game::Toggle;
use crate::text::names;
use crate::ui::components::Checkbox;
use crate::ui::context::use_settings;

#[component]
pub fn SettingsList() -> impl IntoView {
    let settings = use_settings();
    let checkbox = |toggle| {
        view! {
            <Checkbox
                label=names::toggle(toggle)
                checked=move || settings.has(toggle)
                on_change=move |on| settings.set(toggle, on)
            />
        }
    };
    view! { <div class="switches">{Toggle::all().map(checkbox).collect_view()}</div> }
}
