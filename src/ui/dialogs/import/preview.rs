//! A puzzle as it was read, with its verdict and level, so that a misreading is seen before play.

use crate::exchange::Imported;
use crate::game::speech::{clashes, count};
use crate::solve::Verdict;
use crate::ui::app::go;
use crate::ui::board::picture;
use crate::ui::controls::{rating_words, row};
use crate::ui::kit::{Button, State, View, group, heading, nothing, paragraph, spoken};
use crate::ui::route::Route;
use crate::ui::task::Task;
use crate::worker::Solve;

pub fn preview(puzzle: &Imported) -> View {
    let (board, givens) = (puzzle.board(), puzzle.givens());
    let (task, verdict, playable) = (Task::new(), State::new(String::new()), State::new(true));
    task.run(Solve(givens), move |found| {
        playable.set(found.solution().is_some());
        verdict.set(match found {
            Verdict::Invalid => clashes(&givens),
            Verdict::Unsolvable => "It has no solution.".into(),
            Verdict::Multiple(..) => "It has several solutions.".into(),
            Verdict::Unique(_) => "One solution.".into(),
        });
    });
    let rater = Task::new();
    let rated = rating_words(rater, givens);
    let clues = count(givens.filled().len(), "clue");
    let contents = if puzzle.is_played() { clues + ", with entries or marks" } else { clues };
    let picture = picture(&board, "Preview of the puzzle");
    let actions = vec![
        Button::new("Play", move || go(Route::play(board.clone())))
            .primary()
            .disabled(move || !playable.get()),
        Button::new("Solve", move || go(Route::Solve(Some(givens)))),
        Button::new("Edit", move || go(Route::Enter(Some(givens)))),
    ];
    let facts = vec![
        puzzle.title().map_or_else(nothing, heading),
        spoken("", move || format!("{} {}", verdict.get(), rated.get())),
        paragraph("note", &contents),
        rater.indicator("Rating", || ()),
        row("actions", actions),
    ];
    group("preview", vec![picture, group("stack", facts)])
}
