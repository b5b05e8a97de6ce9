//! A slim row for checkpoints, and for drawing on marks.

use leptos::prelude::*;

use super::session::use_session;
use crate::game::{CheckpointMove, Toggle};
use crate::grid::Strength;
use crate::play::{Pen, PlayInput};
use crate::ui::components::{Button, Glyph, Later, Look};
use crate::ui::context::{t, use_settings};

#[component]
pub fn ExpertTools() -> impl IntoView {
    let (settings, (depth, is_blank)) = (use_settings(), use_expert_work());
    view! {
        <Show when=move || settings.has(Toggle::ExpertTools) || depth.get() != 0 || !is_blank.get()>
            <Later view=|rest| (rest.expert_row)() />
        </Show>
    }
}

/// How many checkpoints the board has, and whether nothing is drawn on it.
fn use_expert_work() -> (Memo<usize>, Memo<bool>) {
    let session = use_session();
    let depth = Memo::new(move |_| session.game.with(|game| game.board().checkpoints().len()));
    let is_blank = Memo::new(move |_| {
        let lens = session.state.read().lens();
        session.game.with(|game| {
            game.board().annotations().is_empty() || lens.on(game.board()).shown_annotations().is_empty()
        })
    });
    (depth, is_blank)
}

/// With the setting off, it offers only to clear what the position holds.
#[component]
pub fn ExpertRow() -> impl IntoView {
    let (session, settings, (depth, is_blank)) = (use_session(), use_settings(), use_expert_work());
    let is_on = move || settings.has(Toggle::ExpertTools);
    let is_trying = move || depth.get() != 0;
    let send = move |step| session.sender(PlayInput::Checkpoint(step));
    view! {
        <div class="expert-tools" class:trying=is_trying role="group" aria-label=t!("expert-tools")>
            <Show when=is_on>
                <Button
                    look=Look::Small
                    icon=Glyph::Flag
                    name=t!("checkpoint-name", depth = depth.get())
                    on_press=send(CheckpointMove::Mark)
                >
                    {move || if is_trying() { depth.get().to_string() } else { t!("checkpoint").get() }}
                </Button>
            </Show>
            <Show when=is_trying>
                <Button
                    look=Look::Small
                    label=t!("checkpoint-keep")
                    name=t!("checkpoint-keep-name")
                    stage=move || depth.get().to_string()
                    on_press=send(CheckpointMove::Keep)
                />
                <Button
                    look=Look::Small
                    label=t!("checkpoint-return")
                    name=t!("checkpoint-return-name")
                    stage=move || depth.get().to_string()
                    on_press=send(CheckpointMove::Return)
                />
            </Show>
            <Show when=is_on>
                <Pens />
            </Show>
            <Show when=move || is_on() || !is_blank.get()>
                <Button
                    look=Look::Small
                    label=t!("pen-clear")
                    name=t!("pen-clear-name")
                    disabled=is_blank
                    on_press=session.sender(PlayInput::ClearDrawing)
                />
            </Show>
        </div>
    }
}

#[component]
fn Pens() -> impl IntoView {
    let session = use_session();
    let pen = Memo::new(move |_| session.state.read().pen);
    let swatch = move || match pen.get() {
        Some(Pen::Color(color)) => format!("nib paint c{color}"),
        _ => "nib paint".to_owned(),
    };
    let link = move |strength: Strength, label: Signal<String>, name: Signal<String>| {
        view! {
            <Button
                look=Look::Small
                label
                name
                pressed=Memo::new(move |_| pen.get().and_then(Pen::strength) == Some(strength))
                on_press=session.sender(PlayInput::TakePen(Pen::Link(strength, None)))
            >
                <span class=format!("nib {}", strength.id()) />
            </Button>
        }
    };
    view! {
        <Button
            look=Look::Small
            label=t!("pen-paint")
            name=t!("pen-paint-name")
            pressed=Memo::new(move |_| matches!(pen.get(), Some(Pen::Palette | Pen::Color(_))))
            on_press=session.sender(PlayInput::TakePen(Pen::Palette))
        >
            <span class=swatch />
        </Button>
        {link(Strength::Strong, t!("pen-strong"), t!("pen-strong-name"))}
        {link(Strength::Weak, t!("pen-weak"), t!("pen-weak-name"))}
    }
}
