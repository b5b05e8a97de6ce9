use super::{games, new_game};
use crate::saves::{Library, Summary};
use crate::ui::app::read_library;
use crate::ui::board::picture;
use crate::ui::controls::game_title;
use crate::ui::dialogs::{help, import};
use crate::ui::frame;
use crate::ui::kit::{Button, View, group, heading, icon, link, nothing, paragraph, span, words};
use crate::ui::route::Route;

pub fn screen() -> View {
    let intro = vec![
        paragraph("headline", "Sudoku that explains itself."),
        paragraph("lead", "Honest levels, and hints that teach."),
    ];
    let own = vec![
        card(&Route::Enter(None), "pencil", "Enter your own", "Type in a puzzle and play it"),
        card(&Route::Solve(None), "solve", "Solve a puzzle", "Get the answer, or watch it found"),
        card(&Route::Calendar, "calendar", "Daily puzzle", "The same for everyone"),
        card(&Route::Learn, "learn", "Learn", "Lessons and practice"),
    ];
    let place = |route: &Route, symbol, label| link("button quiet", route, vec![icon(symbol), words(label)]);
    let more = vec![
        Button::new("How to play", help::open).icon("help").quiet().view(),
        place(&Route::Games, "games", "My games"),
        place(&Route::Statistics, "stats", "Statistics"),
        Button::new("Import", import::open).icon("file").quiet().view(),
        place(&Route::Print(None), "print", "Print"),
    ];
    let sections = vec![
        group("intro", intro),
        read_library(Library::latest).map_or_else(nothing, |summary| resume(&summary)),
        group("stack", vec![heading("Play a new puzzle"), new_game::levels(None)]),
        group("cards", own),
        group("actions more", more),
    ];
    frame::page("Ninefold", "page home", sections)
}

fn card(route: &Route, symbol: &str, title: &str, detail: &str) -> View {
    link("card", route, vec![icon(symbol), caption(title, detail)])
}

pub fn caption(title: &str, detail: &str) -> View {
    group("caption", vec![span("title", words(title)), span("note", words(detail))])
}

fn resume(summary: &Summary) -> View {
    let detail = format!("{} · {}", game_title(&summary.game), games::progress(summary));
    let contents = vec![picture(summary.game.board(), ""), caption("Continue", &detail), icon("forward")];
    link("card resume", &Route::Game(summary.key.game), contents)
}
