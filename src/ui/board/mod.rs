//! The one board, for play, entry, hints, lessons, watching and print.

mod cell;
mod cursor;
mod overlay;
mod pointer;

pub use cursor::Cursor;

use super::app::{app, has};
use super::keyboard;
use crate::explain::explanation::Drawing;
use crate::game::scene::{CellView, Scene};
use crate::game::{Board, Selection, Settings, Toggle, speech};
use crate::grid::{Cell, CellSet, DigitSet, Grid, HouseKind};
use crate::platform::dom;
use crate::ui::kit::{Element, Shared, State, Thunk, View, markup};

/// Takes the cells that a click or a drag went over, while a digit is picked.
pub type Paint = Shared<(), CellSet>;

pub fn board(cursor: Cursor, scene: Shared<Scene>, drawing: State<Drawing>, paint: Option<Paint>) -> View {
    let scene = State::derived(move || {
        let scene = Scene { picked: cursor.picked.get(), ..scene.run() };
        drawing.with(|drawing| Scene {
            tinted: scene.tinted | drawing.houses.cells(),
            covered: drawing.cover_houses.cells(),
            candidates: with_drawn_candidates(&scene, drawing),
            ..scene
        })
    });
    let views =
        State::spread(move || scene.with(|scene| scene.views(cursor.selection.get(), app().settings.get())));
    let board = move || scene.peek_with(|scene| scene.board.clone());
    keyboard::on_command(move |command| cursor.obey(command, &board()));

    let rows = HouseKind::Row.houses().map(|row| {
        let cells = row.cells().iter().map(|cell| live_cell(cell, views[cell.index()])).collect();
        Element::new("div", "row").set("role", "row").holding(cells)
    });
    let overlay = Shared::new(move || {
        let filled = || scene.with(|scene| scene.board.grid().filled());
        drawing.with(|drawing| {
            if *drawing == Drawing::default() { String::new() } else { overlay::svg(drawing, filled()) }
        })
    });
    let class = || if has(Toggle::Patterns) { "board patterns" } else { "board" }.into();
    let pointer = pointer::Pointer::new(cursor, paint);
    let grid = Element::new("div", "cells")
        .set("role", "grid")
        .set("aria-label", "Sudoku board")
        .set("aria-multiselectable", "true")
        .on("pointerdown", move |event| pointer.press(&event))
        .on("dblclick", move |event| pointer.double_click(&event, &board()))
        .on("focusin", move |event| cursor.follow_focus(&event))
        .holding(rows.collect());
    let layers =
        vec![grid, markup("overlay", overlay::LINES.into()), Element::new("div", "overlay").markup(overlay)];
    Element::new("div", "").bind("class", class).holding(layers)
}

/// A board to look at. It can still be read cell by cell with the keys.
pub fn display(scene: impl Thunk<Scene>, drawing: State<Drawing>) -> View {
    board(Cursor::new(), Shared::new(scene), drawing, None)
}

/// A board as a still picture. With no description, screen readers pass it by.
pub fn picture(board: &Board, description: &str) -> View {
    let mut html = String::from("<div class=cells>");
    for row in Scene::of(board.clone()).views(Selection::NONE, Settings::default()).chunks(9) {
        html += "<div class=row>";
        for view in row {
            html += &format!("<div class='{}'>{}</div>", cell::class(view), cell::html(view));
        }
        html += "</div>";
    }
    html += &format!("</div><div class=overlay>{}</div>", overlay::LINES);
    Element::new("div", "board picture")
        .set("role", "img")
        .set("aria-label", description)
        .set("aria-hidden", &description.is_empty().to_string())
        .markup(Shared::new(move || html.clone()))
}

pub fn refocus() {
    dom::focus(".cell[tabindex='0']");
}

/// The givens, with the rest of `digits` as entries and any candidates as pencil marks.
pub fn worked(givens: &Grid, digits: &Grid, candidates: &[DigitSet]) -> Board {
    let mut board = Board::new(*givens);
    for cell in !givens.filled() {
        board[cell].entry = digits[cell];
        board[cell].pencil = candidates.get(cell.index()).copied().unwrap_or_default();
    }
    board
}

/// A ring needs a digit inside it, whether or not the cell was marked.
fn with_drawn_candidates(scene: &Scene, drawing: &Drawing) -> Option<Vec<DigitSet>> {
    if drawing.candidates.is_empty() {
        return scene.candidates.clone();
    }
    let marks = || Cell::all().map(|cell| scene.board.marks(cell)).collect();
    let mut candidates: Vec<DigitSet> = scene.candidates.clone().unwrap_or_else(marks);
    for (candidate, _) in &drawing.candidates {
        candidates.get_mut(candidate.cell.index())?.insert(candidate.digit);
    }
    Some(candidates)
}

fn live_cell(cell: Cell, view: State<CellView>) -> View {
    let derive = |text: fn(Cell, &CellView) -> String| move || text(cell, &view.get());
    Element::new("div", "")
        .set("role", "gridcell")
        .set("data-cell", &cell.index().to_string())
        .bind("class", derive(|_, view| cell::class(view)))
        .bind("aria-label", derive(speech::cell_label))
        .bind("aria-selected", derive(|_, view| view.selected.to_string()))
        .bind("tabindex", derive(|_, view| if view.focused { "0" } else { "-1" }.into()))
        .markup(Shared::new(derive(|_, view| cell::html(view))))
}
