//! The words of a hint or an example.

use leptos::html;
use leptos::prelude::*;

use super::button::{Button, IconButton, Look};
use super::icon::Glyph;
use crate::platform::dom;
use crate::play::WalkStep;
use crate::text::msg;
use crate::ui::context::{t, translate, use_status};
use crate::ui::hooks::Walk;

/// A passage of reasoning, with buttons to walk through its parts if it has any.
#[component]
pub fn Reasoning(walk: Walk) -> impl IntoView {
    view! {
        <div class="passage">
            <Prose>{translate(move || walk.place.read().current().text.clone())}</Prose>
            <Show when=move || walk.place.read().has_parts()>
                <WalkButtons walk />
            </Show>
        </div>
    }
}

#[component]
fn WalkButtons(walk: Walk) -> impl IntoView {
    let status = use_status();
    let (next_button, open_button) = (NodeRef::<html::Button>::new(), NodeRef::<html::Button>::new());
    let cannot = move |step| Signal::derive(move || !walk.place.read().can_take(step));
    let take = move |step| {
        walk.place.write().take(step);
        status.announce(walk.place.read_untracked().current().text.clone());
    };
    let open = move || {
        take(WalkStep::Open);
        // The next thing to do in a part is to step along it.
        if let (Some(open), Some(next)) = (open_button.get_untracked(), next_button.get_untracked())
            && dom::holds_focus(&open)
        {
            dom::focus(&next);
        }
    };
    let trail = translate(move || match walk.place.read().trail() {
        None => msg!("walk-parts", parts = walk.place.read().current().parts.len()),
        Some((numbers, parts)) => {
            let place = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(".");
            msg!("walk-place", place, parts)
        }
    });
    view! {
        <div class="walk">
            <span class="trail">{trail}</span>
            <div class="actions">
                <IconButton
                    icon=Glyph::Back
                    name=t!("walk-previous")
                    disabled=cannot(WalkStep::Previous)
                    on_press=move || take(WalkStep::Previous)
                />
                <IconButton
                    icon=Glyph::Forward
                    name=t!("walk-next")
                    disabled=cannot(WalkStep::Next)
                    node_ref=next_button
                    on_press=move || take(WalkStep::Next)
                />
                <Button
                    look=Look::Small
                    label=t!("walk-open")
                    disabled=cannot(WalkStep::Open)
                    node_ref=open_button
                    on_press=open
                />
                <Button
                    look=Look::Small
                    label=t!("walk-up")
                    disabled=cannot(WalkStep::Up)
                    on_press=move || take(WalkStep::Up)
                />
            </div>
        </div>
    }
}

/// Text that may have to scroll, and so can take the focus.
#[component]
pub fn Prose(children: Children) -> impl IntoView {
    view! {
        <div class="prose" tabindex="0" role="group" aria-label=t!("explanation")>
            {children()}
        </div>
    }
}

/// What the arrows stand for, while the drawing has any.
#[component]
pub fn Legend(walk: Walk) -> impl IntoView {
    view! {
        <Show when=move || !walk.place.read().current().drawing.arrows.is_empty()>
            <div class="legend">
                <span class="strong">{t!("legend-strong")}</span>
                <span class="weak">{t!("legend-weak")}</span>
            </div>
        </Show>
    }
}
