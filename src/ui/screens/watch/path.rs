use leptos::html;
use leptos::prelude::*;

use super::playback::Playback;
use crate::grid::Grid;
use crate::text::{names, titles};
use crate::ui::components::{Button, Look};
use crate::ui::context::{t, translate};
use crate::ui::hooks::{use_rating, use_task};
use crate::watch::PathEntry;

/// Logic's steps so far, as a plot and as a list.
#[component]
pub fn LogicPath(playback: Playback, givens: Grid) -> impl IntoView {
    let rating = use_rating(use_task().quiet(), givens);
    let entries = Memo::new(move |_| {
        playback.frame.read().as_ref().map(|it| it.deductions.clone()).unwrap_or_default()
    });
    let current = Memo::new(move |_| playback.step());

    let list = NodeRef::<html::Ul>::new();
    Effect::new(move || {
        if playback.is_playing.get()
            && current.get() > 0
            && let Some(list) = list.get()
        {
            // After the frame's own entry has been added.
            queue_microtask(move || list.set_scroll_top(list.scroll_height()));
        }
    });
    let open = move |step| {
        playback.is_playing.set(false);
        playback.seek(step);
    };
    view! {
        <div class="path">
            <span class="note">{translate(move || rating.get().map(titles::rated).unwrap_or_default())}</span>
            <DifficultyPlot entries current />
            <ul node_ref=list class="steps">
                <For
                    each=move || (1..).zip(entries.get())
                    key=|&(step, _)| step
                    let((step, PathEntry { technique, rating, summary }))
                >
                    <li>
                        <Button
                            look=Look::Entry
                            pressed=Signal::derive(move || current.get() == step)
                            on_press=move || open(step)
                        >
                            <span class="title">{translate(move || names::technique(technique))}</span>
                            <span class="note">{Signal::<String>::from(summary)}</span>
                            <span class="rating">{rating.to_string()}</span>
                        </Button>
                    </li>
                </For>
            </ul>
        </div>
    }
}

/// A bar for each step, as high as it is hard.
#[component]
fn DifficultyPlot(entries: Memo<Vec<PathEntry>>, current: Memo<u64>) -> impl IntoView {
    // A short or easy path does not stretch to fill the plot.
    const LEAST_STEPS: usize = 40;
    const LEAST_TENTHS: u8 = 40;
    let heights =
        Memo::new(move |_| entries.read().iter().map(|entry| entry.rating.tenths()).collect::<Vec<_>>());
    let top = move || heights.read().iter().copied().fold(LEAST_TENTHS, u8::max);
    let bars = move || {
        let (top, current) = (top(), current.get());
        let bar = |(step, height): (u64, u8)| view! { <rect class:solid=step == current x=(step - 1) * 5 y=top - height width="4" height=height /> };
        (1..).zip(heights.get()).map(bar).collect_view()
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
