use leptos::prelude::*;

use crate::game::keys::Command;
use crate::ui::components::{Glyph, IconButton, Legend, Reasoning};
use crate::ui::context::{t, use_commands};
use crate::ui::hooks::{Walk, use_focus_on_mount};

/// The words of the step that is drawn on the board. Its children stand beside its title.
#[component]
pub fn StepCard(
    #[prop(into)] title: Signal<String>,
    walk: Walk,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="step-card" aria-label=title tabindex="-1" node_ref=use_focus_on_mount()>
            <div class="top">
                <h2>{title}</h2>
                {children()}
                <IconButton icon=Glyph::Close name=t!("step-close") on_press=on_close />
            </div>
            <Reasoning walk />
            <Legend walk />
        </section>
    }
}

/// Lets Escape close what is open. It must be called before the board is made, which would take the key.
pub fn use_escape(is_open: impl Fn() -> bool + Send + Sync + 'static, on_close: Callback<()>) {
    use_commands(move |command| {
        let closes = command == Command::Escape && untrack(&is_open);
        if closes {
            on_close.run(());
        }
        closes
    });
}
