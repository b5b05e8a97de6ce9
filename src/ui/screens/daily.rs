//! The puzzles of the day, and a calendar of past days.

use super::home::caption;
use super::{games, new_game};
use crate::game::Game;
use crate::game::calendar::{Date, streak};
use crate::game::speech::count;
use crate::logic::Level;
use crate::platform::time;
use crate::saves::{Library, Summary};
use crate::ui::app::{Tone, read_library, start_game, tell};
use crate::ui::controls::level_name;
use crate::ui::kit::{
    Button, Shared, State, View, group, heading, icon, link, live, markup, named_group, nothing, span, words,
};
use crate::ui::route::Route;
use crate::ui::task::Task;
use crate::ui::{frame, play};
use crate::worker::Daily;

fn daily_games() -> Vec<Summary> {
    let mut games = read_library(Library::list).games;
    games.retain(|summary| summary.game.daily.is_some());
    games
}

fn game_of(games: &[Summary], date: Date, level: Level) -> Option<&Summary> {
    games.iter().find(|summary| summary.game.daily == Some(date) && summary.game.level() == Some(level))
}

pub fn puzzle(date: Date, level: Level) -> View {
    // A link may come from a time zone where it is already tomorrow.
    if date.previous() > time::today() {
        return super::dead_end(&format!("The puzzle for {} is not out yet.", date.in_words()));
    }
    if let Some(summary) = game_of(&daily_games(), date, level) {
        return play::from_id(summary.key.game);
    }
    let task = Task::new();
    task.run(Daily(level, date.year, date.month, date.day), move |puzzle| match puzzle {
        Some(puzzle) => {
            start_game(Game { daily: Some(date), ..new_game::rated(puzzle.givens, puzzle.rating) })
        }
        None => tell(Tone::Warning, "That day has no puzzle of this level."),
    });
    super::waiting("Daily puzzle", "Making the day's puzzle", task)
}

pub fn calendar() -> View {
    let (today, games) = (time::today(), daily_games());
    let solved: Vec<Date> = games.iter().filter(|it| it.solved).filter_map(|it| it.game.daily).collect();
    let run = match streak(&solved, today) {
        0 => "Solve one each day to build a streak.".into(),
        days => format!("Streak: {}", count(days, "day")),
    };
    let (chosen, month) = (State::new(today), State::new(today.month_start(0)));
    let day = move || {
        let date = chosen.get();
        let title = if date == today { format!("Today, {}", date.in_words()) } else { date.in_words() };
        let levels = Level::ALL.map(|level| level_card(date, level, game_of(&games, date, level)));
        group("stack", vec![heading(&title), group("levels", levels.into())])
    };
    let turn = move |by| month.set(month.peek().month_start(by));
    let top = vec![
        live(move || heading(&format!("{} {}", month.get().month_name(), month.get().year))),
        Button::symbol("Previous month", "back", move || turn(-1)).view(),
        Button::symbol("Next month", "forward", move || turn(1))
            .disabled(move || month.get().month_start(1) > today)
            .view(),
    ];
    let days = move || month_days(month.get(), today, &solved, chosen);
    let weekdays = "<i>Mon</i><i>Tue</i><i>Wed</i><i>Thu</i><i>Fri</i><i>Sat</i><i>Sun</i>";
    let calendar =
        group("calendar", vec![group("top", top), markup("days note", weekdays.into()), live(days)]);
    frame::page(
        "Daily puzzle",
        "page",
        vec![group("best", vec![icon("star"), words(&run)]), live(day), calendar],
    )
}

fn level_card(date: Date, level: Level, game: Option<&Summary>) -> View {
    let detail = match game {
        Some(summary) if summary.solved => format!("Solved in {}", summary.game.time),
        Some(summary) => games::progress(summary),
        None => "Not started".into(),
    };
    let tick = if game.is_some_and(|summary| summary.solved) { icon("check") } else { nothing() };
    link("card", &Route::Daily(date, level), vec![caption(&level_name(Some(level)), &detail), tick])
}

fn month_days(first: Date, today: Date, solved: &[Date], chosen: State<Date>) -> View {
    let day = |day: u8| {
        let date = Date { day, ..first };
        let is_solved = solved.contains(&date);
        let face = vec![words(&day.to_string()), if is_solved { icon("check") } else { nothing() }];
        Button::holding(face, Shared::new(move || chosen.set(date)))
            .class(if is_solved { "day done" } else { "day" })
            .named(move || date.in_words() + if is_solved { ", solved" } else { "" })
            .pressed(move || chosen.get() == date)
            .disabled(move || date > today)
            .view()
    };
    let gaps = (0..first.weekday()).map(|_| span("", nothing()));
    named_group("days", "Days", gaps.chain((1..=first.days_in_month()).map(day)).collect())
}
