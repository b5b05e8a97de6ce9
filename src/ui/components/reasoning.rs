//! The words of a hint or an example.

use leptos::prelude::*;

use super::button::{Button, Look};
use super::fresh::Fresh;
use crate::game::keys::Command;
use crate::game::{Drawing, Role, Tint};
use crate::play::{LegendSign, WalkStep, legend};
use crate::puzzle::CoordSet;
use crate::text::{BoardName, Message, Segment, msg};
use crate::ui::context::{t, use_commands, use_language, use_status};
use crate::ui::hooks::Walk;

/// A passage of reasoning, a sentence at a time.
#[component]
pub fn Reasoning(
    walk: Walk,
    /// Stands beside Back and Next, while nothing is being supposed.
    #[prop(optional, into)]
    aside: ViewFn,
) -> impl IntoView {
    let frame = Memo::new(move |_| walk.place.read().current().clone());
    let is_supposing = Memo::new(move |_| frame.read().supposing.is_some());
    let words = move || {
        let frame = frame.get();
        view! {
            <Prose>
                <Sentence message=frame.text drawing=frame.drawing walk />
                {frame
                    .term
                    .map(|term| view! { <Definition question=term.question answer=term.definition /> })}
            </Prose>
        }
    };
    let supposing = move || {
        let frame = frame.get();
        frame.supposing.map(|message| {
            view! {
                <p class="supposing">
                    <Sentence message drawing=frame.drawing walk />
                </p>
            }
        })
    };
    view! {
        <div class="passage">
            <Fresh view=words />
            <div class="walk">
                <Show when=move || is_supposing.get() fallback=aside>
                    <Fresh view=supposing />
                </Show>
                <Show when=move || { walk.place.read().frames().len() > 1 }>
                    <WalkButtons walk />
                </Show>
            </div>
        </div>
    }
}

/// A message whose names of cells and houses light up on the board.
#[component]
fn Sentence(message: Message, drawing: Drawing, walk: Walk) -> impl IntoView {
    let language = use_language();
    on_cleanup(move || _ = walk.spotlight.try_set(CoordSet::EMPTY));
    let piece = move |segment| match segment {
        Segment::Words(words) => words.into_any(),
        Segment::Name(name) => view! { <Name name walk /> }.into_any(),
    };
    move || language.segments(&message, &drawing).into_iter().map(piece).collect_view()
}

#[component]
fn Name(name: BoardName, walk: Walk) -> impl IntoView {
    let BoardName { words, coordinates, cells, tint } = name;
    let light = move || _ = walk.spotlight.try_set(cells);
    let put_out = move || {
        if walk.spotlight.try_get_untracked() == Some(cells) {
            walk.spotlight.set(CoordSet::EMPTY);
        }
    };
    let class = match tint {
        None => "board-name",
        Some(Tint::Yellow) => "board-name yellow",
        Some(Tint::Green) => "board-name green",
    };
    let spoken = coordinates.map(|coordinates| Signal::<String>::from(msg!("name-spoken", coordinates)));
    // A finger leaves as it lifts, before its click, so a tap's light stays until the focus moves on.
    view! {
        <span
            class=class
            tabindex="0"
            on:pointerenter=move |_| light()
            on:pointerleave=move |_| put_out()
            on:click=move |_| light()
            on:focus=move |_| light()
            on:blur=move |_| put_out()
        >
            {words}
            {spoken.map(|spoken| view! { <span class="unseen">{spoken}</span> })}
        </span>
    }
}

/// A term's meaning, for whoever asks.
#[component]
fn Definition(question: Message, answer: Message) -> impl IntoView {
    let (status, is_asked) = (use_status(), RwSignal::new(false));
    let words = Signal::<String>::from(answer.clone());
    let ask = move |_| {
        is_asked.update(|is_asked| *is_asked = !*is_asked);
        if is_asked.get_untracked() {
            status.announce(answer.clone());
        }
    };
    view! {
        " "
        <button class="term" aria-expanded=move || is_asked.get().to_string() on:click=ask>
            {Signal::<String>::from(question)}
        </button>
        " "
        <span class="definition">{move || is_asked.get().then(|| words.get())}</span>
    }
}

#[component]
fn WalkButtons(walk: Walk) -> impl IntoView {
    let status = use_status();
    let cannot = move |step| Signal::derive(move || !walk.place.read().can_take(step));
    let take = move |step| {
        walk.place.write().take(step);
        let frame = walk.place.read_untracked().current().clone();
        status.announce(msg!(
            "walk-spoken",
            text = frame.text,
            supposing = frame.supposing.unwrap_or_default()
        ));
    };
    use_commands(move |command| {
        match command {
            Command::PreviousFrame => take(WalkStep::Previous),
            Command::NextFrame => take(WalkStep::Next),
            _ => return false,
        }
        true
    });
    let trail =
        t!("walk-place", place = walk.place.read().place() + 1, frames = walk.place.read().frames().len());
    view! {
        <div class="actions">
            <Button
                look=Look::Small
                label=t!("walk-previous")
                disabled=cannot(WalkStep::Previous)
                on_press=move || take(WalkStep::Previous)
            />
            <span class="trail">{trail}</span>
            <Button
                look=Look::Small
                label=t!("walk-next")
                disabled=cannot(WalkStep::Next)
                on_press=move || take(WalkStep::Next)
            />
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

/// What the rings and lines of the present frame stand for.
#[component]
pub fn Legend(walk: Walk) -> impl IntoView {
    let entries = Memo::new(move |_| legend(&walk.place.read().current().drawing));
    let entry = |(sign, meaning): (LegendSign, Message)| {
        let class = match sign {
            LegendSign::Ring(Role::Pattern | Role::Placed) => "pattern",
            LegendSign::Ring(Role::Opposite) => "opposite",
            LegendSign::Ring(Role::Special) => "special",
            LegendSign::Ring(Role::Eliminated) => "struck",
            LegendSign::StrongArrow => "strong",
            LegendSign::WeakArrow => "weak",
            LegendSign::Beam => "beam",
            LegendSign::Cross => "cross",
        };
        view! { <span class=class>{Signal::<String>::from(meaning)}</span> }
    };
    view! {
        <Show when=move || !entries.read().is_empty()>
            <div class="legend" role="group" aria-label=t!("legend")>
                {move || entries.get().into_iter().map(entry).collect_view()}
            </div>
        </Show>
    }
}
