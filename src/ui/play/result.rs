//! What a finished game has to show.

use super::Play;
use crate::game::{Board, Game};
use crate::logic::Technique;
use crate::platform::location;
use crate::saves::Library;
use crate::ui::app::{announce, go, read_library, start_game};
use crate::ui::controls::{level_name, row};
use crate::ui::kit::{
    Button, State, View, after, group, heading, icon, list, live, nothing, span, text, text_link, when, words,
};
use crate::ui::route::Route;
use crate::ui::task::Task;
use crate::worker::TechniquesNeeded;

impl Play {
    pub(super) fn result(self) -> View {
        let (givens, id) = (self.session.board.peek().givens, self.session.id());
        let is_best = State::new(false);
        // Reading every result can take a moment, so the success is painted first.
        after(50, move || {
            if self.is_new_best() {
                is_best.set(true);
                announce("A new best time.".into());
            }
        });
        let figure = move |name: &str, value: fn(&Game) -> String| {
            group(
                "figure",
                vec![span("value", text(move || self.session.with(value))), span("name", words(name))],
            )
        };
        let figures = vec![
            figure("Time", |game| game.time.to_string()),
            figure("Level", |game| game.level().map_or("–".into(), |level| level_name(Some(level)))),
            figure("Rating", |game| game.rating.map_or("–".into(), |rating| rating.to_string())),
            figure("Hints", |game| game.hints.to_string()),
        ];
        let again = move || {
            location::push(&Route::play(Board::new(givens)).to_string());
            start_game(Game {
                rating: self.session.with(|game| game.rating),
                ..Game::new(Board::new(givens))
            });
        };
        let actions = vec![
            Button::new("New game", move || self.new_game()).icon("plus").primary(),
            Button::new("Replay", move || go(Route::Replay(id))).icon("watch"),
            Button::new("Restart", again).icon("restart"),
        ];
        let best = || group("best", vec![icon("star"), words("A new best time")]);
        let sections = vec![
            heading("Solved"),
            when(move || is_best.get(), best),
            group("figures", figures),
            row("actions", actions),
            self.techniques(),
        ];
        group("result", sections)
    }

    fn techniques(self) -> View {
        let (task, needed) = (Task::new(), State::new(Vec::new()));
        task.run(TechniquesNeeded(self.session.board.peek().givens), move |found| needed.set(found));
        let lesson = |technique: Technique| text_link("chip", &Route::Lesson(technique), technique.name());
        let lessons = move || match needed.get() {
            needed if needed.is_empty() => nothing(),
            needed => group(
                "stack",
                vec![
                    span("note", words("Techniques it needed")),
                    list("chips", needed.into_iter().map(lesson).collect()),
                ],
            ),
        };
        group("", vec![task.indicator("Listing its techniques", || ()), live(lessons)])
    }

    /// Games with hints and games without are compared apart, and a first result beats nothing.
    fn is_new_best(self) -> bool {
        let kind = |game: &Game| (game.level(), game.hints > 0);
        let (time, own_kind) = self.session.with(|game| (game.time, kind(game)));
        let games = read_library(Library::list).games;
        let mut results = games.iter().filter(|summary| summary.solved && kind(&summary.game) == own_kind);
        let is_latest = results.next().is_some_and(|latest| latest.key.game == self.session.id());
        let best = results.map(|summary| summary.game.time).min();
        own_kind.0.is_some() && is_latest && best.is_some_and(|best| time < best)
    }
}
