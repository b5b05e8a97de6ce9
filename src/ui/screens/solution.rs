//! A puzzle's answer, at once.

use super::entry::{self, Purpose};
use crate::explain::explanation::Drawing;
use crate::game::scene::Scene;
use crate::game::{Board, speech};
use crate::grid::{CellSet, Grid};
use crate::solve::Verdict;
use crate::ui::app::{Tone, go, read_library, tell};
use crate::ui::board;
use crate::ui::controls::{rating_words, row};
use crate::ui::dialogs::share;
use crate::ui::frame::{self, Bar};
use crate::ui::kit::{Button, State, View, heading, nothing, paragraph, showing, spoken, switch};
use crate::ui::route::Route;
use crate::ui::task::Task;
use crate::worker::Solve;

pub fn screen(givens: Grid) -> View {
    let (task, verdict) = (Task::new(), State::new(None));
    task.run(Solve(givens), move |found| verdict.set(Some(found)));
    showing(
        move || verdict.get(),
        move |verdict| match verdict {
            None => super::waiting("Solve a puzzle", "Solving", task),
            Some(Verdict::Unique(solution)) => answer(givens, solution, solution),
            Some(Verdict::Multiple(first, second)) => answer(givens, first, second),
            Some(Verdict::Invalid | Verdict::Unsolvable) => entry::screen(Purpose::Solve, Some(givens)),
        },
    )
}

fn edit(givens: Grid) {
    read_library(|library| library.set_draft(&givens));
    go(Route::Solve(None));
}

/// `other` is a second solution, or the same one again where there is no other.
fn answer(givens: Grid, solution: Grid, other: Grid) -> View {
    let differing = solution.differences(&other);
    let is_unique = differing == CellSet::EMPTY;
    let (task, shows_other) = (Task::new(), State::new(false));
    let about = if is_unique {
        tell(Tone::Good, "Solved. This is the only solution.");
        rating_words(task, givens)
    } else {
        tell(Tone::Warning, "This puzzle has several solutions. Here is one.");
        State::new(format!("Another differs in the outlined cells: {}.", speech::cell_names(differing)))
    };
    let scene = move || {
        let shown = if shows_other.get() { other } else { solution };
        Scene { tinted: differing, ..Scene::of(board::worked(&givens, &shown, &[])) }
    };
    let drawing = State::new(Drawing { cells: differing, ..Default::default() });
    let play = Button::new(if is_unique { "Play it" } else { "Play anyway" }, move || {
        go(Route::play(Board::new(givens)))
    });
    let actions = vec![
        Button::new("Watch it solve", move || go(Route::Watch(givens))).icon("watch"),
        play.icon("play").primary(),
        Button::new("Edit the clues", move || edit(givens)).icon("pencil"),
        Button::new("Share or export", move || share::open(Board::new(givens))).icon("share"),
    ];
    let panel = vec![
        heading(if is_unique { "One solution" } else { "Several solutions" }),
        spoken("", move || about.get()),
        task.indicator("Rating", || ()),
        if is_unique { nothing() } else { switch("Show the other solution", shows_other) },
        row("choices", actions),
        paragraph("note", "The clues are in bold."),
    ];
    frame::screen(
        frame::titled("Solution"),
        Bar::default(),
        frame::stage(board::display(scene, drawing), "panel", panel),
    )
}
