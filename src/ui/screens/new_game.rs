//! Choosing a level, and having its puzzle ready.

use super::home::caption;
use crate::game::{Board, Game};
use crate::grid::Grid;
use crate::logic::{Level, Rating};
use crate::platform;
use crate::saves::OpenGame;
use crate::ui::app::{Tone, app, change_library, read_library, start_game, tell};
use crate::ui::controls::level_name;
use crate::ui::kit::{View, after, effect, group, link, markup};
use crate::ui::play;
use crate::ui::route::Route;
use crate::ui::task::Task;
use crate::worker::Generate;

const NEEDS: [&str; 6] =
    ["Just scanning", "A closer look", "Pencil marks", "Wings and more", "Chains", "Deep chains"];

/// `usual` gets the focus, in a dialog.
pub fn levels(usual: Option<Level>) -> View {
    let choice = |level: Level| {
        let pips =
            (0..6).map(|pip| if pip <= level as usize { "<i class=on></i>" } else { "<i></i>" }).collect();
        let contents = vec![caption(&level_name(Some(level)), NEEDS[level as usize]), markup("pips", pips)];
        link(if usual == Some(level) { "card first" } else { "card" }, &Route::New(Some(level)), contents)
    };
    let random = link("card random", &Route::New(None), vec![caption("Random", "Easy to expert")]);
    group("levels", Level::ALL.into_iter().map(choice).chain([random]).collect())
}

pub fn screen(level: Option<Level>) -> View {
    let level = level.unwrap_or_else(|| Level::random(platform::random()));
    if let Some((givens, rating)) = read_library(|library| library.take_ready(level)) {
        return play::screen(change_library(|library| OpenGame::start(library, rated(givens, rating))));
    }
    let task = Task::new();
    task.run(Generate(level, platform::random()), |puzzle| match puzzle {
        Some(puzzle) => start_game(rated(puzzle.givens, puzzle.rating)),
        None => tell(Tone::Warning, "No puzzle of that level turned up this time."),
    });
    super::waiting(&level_name(Some(level)), "Making a puzzle", task)
}

pub fn rated(givens: Grid, rating: Rating) -> Game {
    Game { rating: Some(rating), ..Game::new(Board::new(givens)) }
}

/// After each change of screen, replaces the puzzles that have been taken.
pub fn keep_puzzles_ready() {
    let task = Task::in_background();
    effect(move || {
        app().route.track();
        after(300, move || {
            if !task.is_busy() {
                refill(task, 0);
            }
        });
    });
}

fn refill(task: Task, from: usize) {
    let is_wanted = |level: &Level| read_library(|library| library.ready(*level)).is_none();
    let Some(level) = Level::ALL.into_iter().skip(from).find(is_wanted) else { return };
    task.run(Generate(level, platform::random()), move |puzzle| {
        let Some(puzzle) = puzzle else { return };
        read_library(|library| library.set_ready(&puzzle.givens, puzzle.rating));
        // If the store refused it, it would refuse the others too.
        if !is_wanted(&level) {
            refill(task, level as usize + 1);
        }
    });
}
