use leptos::prelude::*;

use super::playback::Playback;
use crate::grid::Grid;
use crate::text::titles;
use crate::ui::context::translate;
use crate::ui::hooks::{use_rating, use_task};
use crate::ui::screens::steps::{DifficultyPlot, StepList};

/// Logic's steps so far, as a plot and as a list.
#[component]
pub fn LogicPath(playback: Playback, givens: Grid) -> impl IntoView {
    let rating = use_rating(use_task().quiet(), givens);
    let entries = Memo::new(move |_| {
        playback.frame.read().as_ref().map(|it| it.deductions.clone()).unwrap_or_default()
    });
    let current = Memo::new(move |_| (playback.step() as usize).checked_sub(1));
    let on_pick = Callback::new(move |place: usize| {
        playback.is_playing.set(false);
        playback.seek(place as u64 + 1);
    });
    view! {
        <div class="path">
            <span class="note">{translate(move || rating.get().map(titles::rated).unwrap_or_default())}</span>
            <DifficultyPlot entries current on_pick />
            <StepList entries current on_pick />
        </div>
    }
}
