use leptos::prelude::*;

use crate::course::{Sketch, Unit};
use crate::grid::{Cell, CellSet};

/// The lines between boxes, on a board whose cells have a side of 10.
const BOX_LINES: &str = "M30 0v90M60 0v90M0 30h90M0 60h90";

/// A unit's pattern in small. Screen readers pass it by, since its summary says more.
#[component]
pub fn Thumbnail(unit: Unit) -> impl IntoView {
    let Sketch { houses, cells, links, struck, filled } = Sketch::of(unit);
    let links: String = links.iter().map(|&[from, to]| format!("M{}L{}", center(from), center(to))).collect();
    view! {
        <svg class="thumbnail" viewBox="0 0 90 90" aria-hidden="true">
            <path class="houses" d=stamp(houses.cells(), "m-5-5h10v10h-10z") />
            <path class="boxes" d=BOX_LINES />
            <path class="joins" d=links />
            <path class="dots" d=stamp(cells, "h0") />
            <path class="crosses" d=stamp(struck & cells, "m0-4.5a4.5 4.5 0 1 0 .1 0") />
            <path class="crosses" d=stamp(struck - cells, "m-3-3l6 6m0-6l-6 6") />
            <path class="answers" d=stamp(filled, "m-4.5-4.5h9v9h-9z") />
        </svg>
    }
}

fn center(cell: Cell) -> String {
    format!("{} {}", cell.column_index() * 10 + 5, cell.row_index() * 10 + 5)
}

/// The data of a path that draws the same figure in each cell, from its center.
fn stamp(cells: CellSet, figure: &str) -> String {
    cells.iter().map(|cell| format!("M{}{figure}", center(cell))).collect()
}
