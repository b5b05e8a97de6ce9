use leptos::prelude::*;

use crate::game::{Theme, Toggle};
use crate::text::{msg, names};
use crate::ui::components::{Checkbox, Radio, Segments};
use crate::ui::context::{t, use_settings};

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
    let radio = |theme: Option<Theme>| {
        let label =
            theme.map_or(msg!("theme-of-system"), |theme| msg!("theme-choice", theme = names::theme(theme)));
        view! {
            <Radio
                group="theme"
                label
                checked=move || settings.chosen_theme() == theme
                on_pick=move || settings.choose_theme(theme)
            />
        }
    };
    let themes = [None].into_iter().chain(Theme::ALL.map(Some)).map(radio).collect_view();
    view! {
        <div class="switches">{Toggle::all().map(checkbox).collect_view()}</div>
        <div class="labeled">
            <span class="note">{t!("theme")}</span>
            <Segments label=t!("theme")>{themes}</Segments>
        </div>
    }
}
