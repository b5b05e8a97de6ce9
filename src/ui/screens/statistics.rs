//! Results by level.

use crate::game::speech::count;
use crate::game::stats::Times;
use crate::game::{Duration, Game};
use crate::logic::Level;
use crate::saves::Library;
use crate::ui::app::read_library;
use crate::ui::controls::level_name;
use crate::ui::frame;
use crate::ui::kit::{View, group, heading, markup, span, table, words};

const PLOTTED: usize = 60;

pub fn screen() -> View {
    let games = read_library(Library::list).games;
    let section = |level: Option<Level>| {
        let finished = games.iter().rev().filter(|summary| summary.solved && summary.game.level() == level);
        let results: Vec<&Game> = finished.map(|summary| &summary.game).collect();
        (!results.is_empty()).then(|| level_section(level, &results))
    };
    let mut sections: Vec<View> =
        Level::ALL.map(Some).into_iter().chain([None]).filter_map(section).collect();
    if sections.is_empty() {
        sections.push(super::empty_state("Finish a game, and your times will be here."));
    }
    frame::page("Statistics", "page", sections)
}

/// `results` run from the oldest.
fn level_section(level: Option<Level>, results: &[&Game]) -> View {
    let mut rows = vec![["Played", "Games", "Best", "Median"].map(String::from).to_vec()];
    for (name, hinted) in [("Without hints", false), ("With hints", true)] {
        let times: Vec<Duration> =
            results.iter().filter(|game| (game.hints > 0) == hinted).map(|game| game.time).collect();
        rows.push(match Times::of(&times) {
            Some(times) => {
                vec![name.into(), times.games.to_string(), times.best.to_string(), times.median.to_string()]
            }
            None => [name, "0", "–", "–"].map(String::from).to_vec(),
        });
    }
    let top = vec![
        heading(&level.map_or("Unrated".into(), |_| level_name(level))),
        span("note", words(&(count(results.len(), "game") + " finished"))),
    ];
    let latest = &results[results.len().saturating_sub(PLOTTED)..];
    group("record", vec![group("top", top), table("tally", &rows), plot(latest)])
}

fn plot(results: &[&Game]) -> View {
    let longest = results.iter().map(|game| game.time).max().unwrap_or_default();
    let mut svg = format!(
        "<svg viewBox='0 0 {} 100' preserveAspectRatio=none role=img aria-label='The latest times, up to {longest}'>",
        results.len().max(20) * 10
    );
    for (place, game) in results.iter().enumerate() {
        let height = (game.time.seconds() * 96 / longest.seconds().max(1)).max(2);
        let (class, left, top) = (if game.hints > 0 { "" } else { "now" }, place * 10 + 1, 100 - height);
        svg += &format!(
            "<rect class='{class}' x={left} y={top} width=8 height={height}><title>{}</title></rect>",
            game.time
        );
    }
    markup(
        "plot tall",
        format!("{svg}</svg><p class=note>Oldest first, up to {longest}. Hollow bars had hints.</p>"),
    )
}
