//! Logic's steps as a plot and as a list, for watching and for analysis. A step is known by its place, from 0.

use leptos::html;
use leptos::prelude::*;

use crate::text::names;
use crate::ui::components::{Button, Look};
use crate::ui::context::t;
use crate::watch::PathEntry;

/// Its entries may be added to, but not replaced.
#[component]
pub fn StepList(
    entries: Memo<Vec<PathEntry>>,
    current: Memo<Option<usize>>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let node_ref = NodeRef::<html::Ul>::new();
    Effect::new(move || {
        if let Some((place, list)) = current.get().zip(node_ref.get()) {
            // The step's own line may not have been drawn yet.
            request_animation_frame(move || scroll_to(place, &list));
        }
    });
    view! {
        <ul node_ref=node_ref class="steps">
            <For
                each=move || entries.get().into_iter().enumerate()
                key=|&(place, _)| place
                let((place, PathEntry { technique, rating, summary }))
            >
                <li>
                    <Button
                        look=Look::Entry
                        pressed=Signal::derive(move || current.get() == Some(place))
                        on_press=move || on_pick.run(place)
                    >
                        <span class="title">{Signal::<String>::from(names::technique(technique))}</span>
                        <span class="note">{Signal::<String>::from(summary)}</span>
                        <span class="rating">{rating.to_string()}</span>
                    </Button>
                </li>
            </For>
        </ul>
    }
}

/// Scrolls the list, and nothing around it, just far enough to show a line.
fn scroll_to(place: usize, list: &web_sys::Element) {
    let Ok(Some(line)) = list.query_selector(&format!("li:nth-child({})", place + 1)) else { return };
    let (line, frame) = (line.get_bounding_client_rect(), list.get_bounding_client_rect());
    let distance = (line.top() - frame.top()).min(0.0) + (line.bottom() - frame.bottom()).max(0.0);
    list.set_scroll_top(list.scroll_top() + distance as i32);
}

/// A bar for each step, as high as it is hard. Pressing one is a short cut to its line in the list.
#[component]
pub fn DifficultyPlot(
    entries: Memo<Vec<PathEntry>>,
    current: Memo<Option<usize>>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    // A short or easy path does not stretch to fill the plot.
    const LEAST_STEPS: usize = 40;
    const LEAST_TENTHS: u8 = 40;
    let heights =
        Memo::new(move |_| entries.read().iter().map(|entry| entry.rating.tenths()).collect::<Vec<_>>());
    let top = move || heights.read().iter().copied().fold(LEAST_TENTHS, u8::max);
    let bars = move || {
        let (top, current) = (top(), current.get());
        let bar = |(place, height): (usize, u8)| {
            view! {
                <rect class:solid=current == Some(place) x=place * 5 y=top - height width="4" height=height />
                <path
                    class="reach"
                    d=format!("M{} 0h5v{top}h-5z", place * 5)
                    on:click=move |_| on_pick.run(place)
                />
            }
        };
        heights.get().into_iter().enumerate().map(bar).collect_view()
    };
    view! {
        <div class="plot">
            <svg
                viewBox=move || format!("0 0 {} {}", heights.read().len().max(LEAST_STEPS) * 5, top())
                preserveAspectRatio="none"
                role="img"
                aria-label=t!("watch-plot")
            >
                {bars}
            </svg>
        </div>
    }
}
