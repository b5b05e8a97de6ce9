//! The one board, for play, entry, hints, lessons, watching and print.

mod cell;
mod cursor;
mod overlay;
mod pointer;

pub use cursor::Cursor;

use leptos::prelude::*;

use super::app::app;
use super::kit::{Shared, Thunk, live, markup};
use super::{keyboard, lifetime};
use crate::format::explanation::Drawing;
use crate::game::scene::{CellView, Scene};
use crate::game::{Board, Selection, Settings, Toggle, speech};
use crate::grid::{Cell, CellSet, DigitSet, Grid, HouseKind};
use crate::platform::dom;
use crate::ui::state::State;
use crate::ui::view::{Boxed, View};

/// Takes the cells that a click or a drag went over, while a digit is picked.
pub type Paint = std::sync::Arc<dyn Fn(CellSet) + Send + Sync>;

pub fn board(cursor: Cursor, scene: Shared<Scene>, drawing: State<Drawing>, paint: Option<Paint>) -> View {
    let scene = State::derived(move || {
        let scene = Scene { picked: cursor.picked.get(), ..scene() };
        drawing.with(|drawing| Scene {
            tinted: scene.tinted | drawing.houses.cells(),
            covered: drawing.cover_houses.cells(),
            candidates: with_drawn_candidates(&scene, drawing),
            ..scene
        })
    });
    let views =
        State::derived(move || scene.with(|scene| scene.views(cursor.selection.get(), app().settings.get())));
    let board = move || scene.peek_with(|scene| scene.board.clone());
    keyboard::on_command(move |command| cursor.obey(command, &board()));

    let rows = HouseKind::Row.houses().map(|row| {
        let cell =
            |cell: Cell| live_cell(cell, State::derived(move || views.with(|views| views[cell.index()])));
        let cells: Vec<_> = row.cells().iter().map(cell).collect();
        view! { <div role="row" class="row">{View::all(cells)}</div> }.boxed()
    });
    let filled = State::derived(move || scene.with(|scene| scene.board.grid().filled()));
    let overlay = move || markup("overlay", drawing.with(|drawing| overlay::svg(drawing, filled.get())));
    let class = || if app().settings.get().has(Toggle::Patterns) { "board patterns" } else { "board" };
    let pointer = pointer::Pointer::new(cursor, paint);
    view! {
        <div class=class>
            <div
                class="cells"
                role="grid"
                aria-label="Sudoku board"
                aria-multiselectable="true"
                on:pointerdown=move |event| pointer.press(&event)
                on:dblclick=move |event| pointer.double_click(&event, &board())
                on:focusin=move |event| cursor.follow_focus(&event)
            >
                {View::all(rows.collect())}
            </div>
            {markup("overlay", overlay::LINES.into())}
            {live(overlay)}
        </div>
    }
    .boxed()
}

/// A board to look at. It can still be read cell by cell with the keys.
pub fn display(scene: impl Thunk<Scene>, drawing: State<Drawing>) -> View {
    board(Cursor::new(), std::sync::Arc::new(scene), drawing, None)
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
    let is_decoration = description.is_empty().to_string();
    let description = description.to_owned();
    view! { <div class="board picture" role="img" aria-label=description aria-hidden=is_decoration inner_html=html></div> }
        .boxed()
}

/// Puts the focus on the board once it is in the document.
pub fn focus_on_mount() {
    lifetime::on_mount(|| _ = dom::focus(FOCUSED_CELL));
}

/// Brings the focus back to the board, from a control that is about to go.
pub fn refocus() {
    let _ = dom::focus(FOCUSED_CELL) || dom::focus("h1");
}

const FOCUSED_CELL: &str = ".cell[tabindex='0']";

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
    let marks = || Cell::all().map(|cell| scene.board[cell].pencil | scene.board[cell].center).collect();
    let mut candidates: Vec<DigitSet> = scene.candidates.clone().unwrap_or_else(marks);
    for (candidate, _) in &drawing.candidates {
        candidates.get_mut(candidate.cell.index())?.insert(candidate.digit);
    }
    Some(candidates)
}

fn live_cell(cell: Cell, view: State<CellView>) -> View {
    let derive = |text: fn(Cell, &CellView) -> String| move || text(cell, &view.get());
    view! {
        <div
            role="gridcell"
            data-cell=cell.index().to_string()
            class=derive(|_, view| cell::class(view))
            aria-label=derive(speech::cell_label)
            aria-selected=derive(|_, view| view.selected.to_string())
            tabindex=derive(|_, view| if view.focused { "0" } else { "-1" }.into())
            inner_html=derive(|_, view| cell::html(view))
        ></div>
    }
    .boxed()
}
