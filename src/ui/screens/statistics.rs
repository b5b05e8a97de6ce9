use leptos::prelude::*;

use crate::game::stats::Times;
use crate::game::{Duration, Game};
use crate::logic::Level;
use crate::text::{Message, msg, names};
use crate::ui::components::{Page, Table, TableRow};
use crate::ui::context::{t, translate, use_store};

/// How many of a level's latest games are plotted.
const PLOTTED: usize = 60;

#[derive(Clone, Copy)]
struct Finish {
    time: Duration,
    help: Help,
}

#[derive(Clone, Copy, PartialEq)]
enum Help {
    None,
    Hints,
    /// Some assist, such as having seen the solution.
    Other,
}

impl Finish {
    fn of(game: &Game) -> Self {
        let help = match game.hints {
            0 if game.is_unassisted() => Help::None,
            0 => Help::Other,
            _ => Help::Hints,
        };
        Self { time: game.time, help }
    }
}

/// Results by level.
#[component]
pub fn StatisticsScreen() -> impl IntoView {
    let listing = use_store().library().list();
    let record = |level: Option<Level>| {
        let games = listing.solved().rev().map(|summary| &summary.game).filter(|game| game.level() == level);
        let finishes: Vec<_> = games.map(Finish::of).collect();
        (!finishes.is_empty()).then(|| view! { <LevelRecord level finishes /> })
    };
    let records: Vec<_> = Level::ALL.map(Some).into_iter().chain([None]).filter_map(record).collect();
    view! {
        <Page title=t!(
            "statistics-title"
        )>
            {records.is_empty().then(|| view! { <p class="empty">{t!("statistics-none")}</p> })} {records}
        </Page>
    }
}

#[component]
fn LevelRecord(
    level: Option<Level>,
    /// From the oldest.
    finishes: Vec<Finish>,
) -> impl IntoView {
    let cells = |help| {
        let times: Vec<_> = finishes.iter().filter(|it| it.help == help).map(|it| it.time).collect();
        let cells = match Times::of(&times) {
            Some(times) => [Message::of(times.games), Message::of(times.best), Message::of(times.median)],
            None => [Message::of(0_usize), msg!("no-figure"), msg!("no-figure")],
        };
        cells.map(Signal::from).to_vec()
    };
    let (without_hints, with_hints, games) = (cells(Help::None), cells(Help::Hints), finishes.len());
    let with_other_help =
        finishes.iter().any(|finish| finish.help == Help::Other).then(|| cells(Help::Other));
    view! {
        <div class="record">
            <div class="top">
                <h2>{translate(move || level.map_or(msg!("statistics-unrated"), names::level))}</h2>
                <span class="note">{t!("statistics-finished", games)}</span>
            </div>
            <Table columns=vec![
                t!("statistics-played"),
                t!("statistics-games"),
                t!("statistics-best"),
                t!("statistics-median"),
            ]>
                <TableRow heading=t!("statistics-without-hints") cells=without_hints />
                <TableRow heading=t!("statistics-with-hints") cells=with_hints />
                {with_other_help
                    .map(|cells| view! { <TableRow heading=t!("statistics-other-help") cells /> })}
            </Table>
            <TimePlot finishes=finishes[games.saturating_sub(PLOTTED)..].to_vec() />
        </div>
    }
}

/// A bar for each game, as high as it was long.
#[component]
fn TimePlot(finishes: Vec<Finish>) -> impl IntoView {
    let longest = finishes.iter().map(|finish| finish.time).max().unwrap_or_default();
    let bar = |(place, finish): (usize, &Finish)| {
        let height = (finish.time.seconds() * 96 / longest.seconds().max(1)).max(2);
        view! {
            <rect
                class:solid=finish.help == Help::None
                x=place * 10 + 1
                y=100 - height
                width="8"
                height=height
            >
                <title>{finish.time.to_string()}</title>
            </rect>
        }
    };
    view! {
        <div class="plot tall">
            <svg
                viewBox=format!("0 0 {} 100", finishes.len().max(20) * 10)
                preserveAspectRatio="none"
                role="img"
                aria-label=t!("statistics-plot", longest)
            >
                {finishes.iter().enumerate().map(bar).collect_view()}
            </svg>
            <p class="note">{t!("statistics-plot-key", longest)}</p>
        </div>
    }
}
