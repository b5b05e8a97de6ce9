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
    use_commands(move |command| {
        if command == Command::Escape {
            on_close.run(());
        }
        command == Command::Escape
    });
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
