use leptos::prelude::*;

use super::cell::{CellContents, CellLayout, cell_class};
use super::lines::Lines;
use crate::game::scene::{Highlight, Scene};
use crate::game::{Board, Cursor, Settings};
use crate::puzzle::Coord;

/// A board as a still picture.
#[component]
pub fn BoardPicture(
    board: Board,
    /// Without one, screen readers pass the picture by.
    #[prop(optional, into)]
    description: Option<Signal<String>>,
) -> impl IntoView {
    let (shape, size) = (board.shape().clone(), board.shape().size());
    let views = Scene::of(board).views(Cursor::default(), Settings::default());
    let cell = |coord| {
        let face = &views[coord].face;
        view! {
            <div class=cell_class(face, Highlight::default())>
                <CellContents layout=CellLayout::of(face) size />
            </div>
        }
    };
    let row = |row| view! { <div class="row">{(0..size).map(|column| cell(Coord::at(row, column))).collect_view()}</div> };
    let rows = (0..size).map(row).collect_view();
    view! {
        <div
            class="board picture"
            style=("--cells", size.to_string())
            role="img"
            aria-label=description
            aria-hidden=description.is_none().to_string()
        >
            {rows}
            <Lines shape />
        </div>
    }
}
