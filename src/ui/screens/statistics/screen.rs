use leptos::prelude::*;

use super::activity::ActivityCalendar;
use super::level_record::LevelRecord;
use crate::game::calendar::{longest_streak, streak};
use crate::game::stats::Finish;
use crate::logic::Level;
use crate::platform::time;
use crate::ui::components::{Glyph, LinkButton, Look, Page};
use crate::ui::context::{t, use_store};
use crate::ui::route::Route;

#[component]
pub fn StatisticsScreen() -> impl IntoView {
    let (listing, today) = (use_store().library().list(), time::today());
    let results: Vec<_> =
        listing.solved().map(|summary| (time::date_of(summary.played), &summary.game)).collect();
    let record = |level: Option<Level>| {
        let at_level = results.iter().filter(|(_, game)| game.level() == level);
        let finishes: Vec<_> = at_level.map(|&(day, game)| (day, Finish::of(game))).collect();
        (!finishes.is_empty()).then(|| view! { <LevelRecord level finishes /> })
    };
    let records: Vec<_> = Level::ALL.map(Some).into_iter().chain([None]).filter_map(record).collect();
    let (dailies, days) = (listing.solved_days(), results.iter().map(|&(day, _)| day).collect::<Vec<_>>());
    let body = if days.is_empty() {
        view! { <NoResults /> }.into_any()
    } else {
        view! {
            <div class="figures">
                <Figure name=t!("statistics-solved") value=days.len() />
                <Figure name=t!("statistics-streak") value=streak(&dailies, today) />
                <Figure name=t!("statistics-longest-streak") value=longest_streak(&dailies) />
            </div>
            <ActivityCalendar days today />
            {records}
        }
        .into_any()
    };
    view! {
        <Page title=t!("statistics-title") class="statistics">
            {body}
        </Page>
    }
}

#[component]
fn Figure(name: Signal<String>, value: usize) -> impl IntoView {
    view! {
        <p class="figure">
            <b>{value.to_string()}</b>
            <span class="note">{name}</span>
        </p>
    }
}

#[component]
fn NoResults() -> impl IntoView {
    view! {
        <div class="empty">
            <p>{t!("statistics-none")}</p>
            <LinkButton to=Route::Home look=Look::Primary icon=Glyph::Play label=t!("dead-end-start") />
        </div>
    }
}
