//! A screen for each route.

mod daily;
mod entry;
mod games;
mod home;
mod learn;
pub mod new_game;
mod practice;
mod print;
mod replay;
mod solution;
mod statistics;
mod watch;

use super::app::{Tone, redirect, tell};
use super::controls::row;
use super::dialogs::import;
use super::route::Route;
use super::task::Task;
use super::{frame, play};
use crate::ui::kit::{Button, View, group, paragraph, when};
use entry::Purpose;

pub fn show(route: &Route) -> View {
    match *route {
        Route::Home => home::screen(),
        Route::New(level) => new_game::screen(level),
        Route::Play(ref board) => play::from_link(board),
        Route::Game(id) => play::from_id(id),
        Route::Replay(id) => replay::screen(id),
        Route::Enter(grid) => entry::screen(Purpose::Play, grid),
        Route::Solve(None) => entry::screen(Purpose::Solve, None),
        Route::Solve(Some(grid)) => solution::screen(grid),
        Route::Watch(grid) => watch::screen(grid),
        Route::Calendar => daily::calendar(),
        Route::Daily(date, level) => daily::puzzle(date, level),
        Route::Learn => learn::catalog(),
        Route::Lesson(technique) => learn::lesson(technique),
        Route::Practice(technique) => practice::screen(technique),
        Route::Games => games::screen(),
        Route::Statistics => statistics::screen(),
        Route::Print(id) => print::screen(id),
        Route::Broken(ref cause) => dead_end(&format!("This link does not work: {cause}.")),
    }
}

pub fn no_such_game() -> View {
    dead_end("That game is not stored in this browser.")
}

fn dead_end(message: &str) -> View {
    tell(Tone::Bad, message);
    let actions = vec![
        Button::new("Start a game", || redirect(Route::Home)).primary(),
        Button::new("Import a puzzle", import::open),
    ];
    frame::page("Nothing here", "page", vec![row("actions", actions)])
}

/// Stands in for a screen whose puzzle is on its way.
pub fn waiting(title: &str, label: &'static str, task: Task) -> View {
    frame::page(title, "page centered", vec![pending(label, task)])
}

fn pending(label: &'static str, task: Task) -> View {
    let retry = || Button::new("Try again", || super::app::show(super::app::app().route.peek())).view();
    group("", vec![task.indicator(label, || redirect(Route::Home)), when(move || !task.is_busy(), retry)])
}

/// A sentence in place of a list with nothing in it.
fn empty_state(text: &str) -> View {
    paragraph("empty", text)
}
