//! One cell, and what is written in it.

use leptos::html;
use leptos::prelude::*;

use super::geometry::marks_per_line;
use super::pointer::CellGesture;
use crate::game::scene::{CellChoice, CellFace, Shade};
use crate::puzzle::{Coord, Symbol, SymbolSet};
use crate::text::speech;
use crate::ui::context::translate;

/// More center marks than this are set smaller.
const MOST_CENTER_MARKS: usize = 5;

#[component]
pub fn GridCell(
    coord: Coord,
    /// The board's.
    size: u8,
    face: ReadSignal<CellFace>,
    shade: ReadSignal<Shade>,
    choice: ReadSignal<CellChoice>,
    node_ref: NodeRef<html::Div>,
    on_gesture: Callback<CellGesture>,
) -> impl IntoView {
    let shade = move || match shade.get() {
        Shade::Plain => None,
        Shade::Peer => Some("peer"),
        Shade::SameDigit => Some("same"),
        Shade::Covered => Some("covered"),
        Shade::Tinted => Some("tinted"),
    };
    view! {
        <div
            node_ref=node_ref
            role="gridcell"
            class=move || cell_class(&face.read())
            data-shade=shade
            aria-label=translate(move || speech::cell_label(coord, &face.read()))
            aria-selected=move || choice.get().is_selected.to_string()
            tabindex=move || if choice.get().has_focus { "0" } else { "-1" }
            on:pointerdown=move |event| on_gesture.run(CellGesture::Press(coord, event))
            on:dblclick=move |_| on_gesture.run(CellGesture::DoubleClick(coord))
            on:focusin=move |_| on_gesture.run(CellGesture::Focus(coord))
        >
            {move || view! { <CellContents face=face.get() size /> }}
        </div>
    }
}

pub fn cell_class(face: &CellFace) -> String {
    let flags = [
        (true, "cell"),
        (face.given.is_some(), "given"),
        (face.is_conflict, "conflict"),
        (face.is_wrong, "wrong"),
        (face.is_guess, "guess"),
    ];
    flags.into_iter().filter_map(|(applies, class)| applies.then_some(class)).collect::<Vec<_>>().join(" ")
}

/// The colors, and over them the digit or the marks.
#[component]
pub fn CellContents(face: CellFace, size: u8) -> impl IntoView {
    let (square, lit) = (face.square, face.lit_mark);
    let colors = (!square.colors.is_empty()).then(|| {
        let stripes = square.colors.iter().map(|color| view! { <i class=format!("c{}", color.get()) /> });
        view! { <span class="colors">{stripes.collect_view()}</span> }
    });
    let digit = face.symbol().map(|symbol| view! { <b>{symbol.to_string()}</b> });
    let (pencil, center) = match (face.symbol(), face.candidates) {
        (Some(_), _) => (SymbolSet::EMPTY, SymbolSet::EMPTY),
        (None, Some(candidates)) => (candidates, SymbolSet::EMPTY),
        (None, None) => (square.pencil, square.center),
    };
    // Beside center marks, the pencil marks run along the top and the bottom.
    let (class, per_line) =
        if center.is_empty() { ("marks", marks_per_line(size)) } else { ("marks edge", size.div_ceil(2)) };
    let center_class = if center.len() > MOST_CENTER_MARKS { "center crowded" } else { "center" };
    view! {
        {colors}
        {digit}
        {(!pencil.is_empty()).then(|| view! { <Marks class marks=pencil per_line lit /> })}
        {(!center.is_empty()).then(|| view! { <Marks class=center_class marks=center per_line=size lit /> })}
    }
}

/// Marks are lines of text with gaps, which a browser lays out and paints far faster than positioned boxes.
#[component]
fn Marks(class: &'static str, marks: SymbolSet, per_line: u8, lit: Option<Symbol>) -> impl IntoView {
    let per_line = usize::from(per_line);
    let mut pieces = Vec::new();
    // The next free place.
    let (mut line, mut column) = (0, 0);
    for mark in marks {
        while line < mark.index() / per_line {
            pieces.push(view! { <br /> }.into_any());
            (line, column) = (line + 1, 0);
        }
        let gap = mark.index() % per_line - column;
        let class = format!("gap{gap}{}", if lit == Some(mark) { " lit" } else { "" });
        pieces.push(view! { <i class=class>{mark.to_string()}</i> }.into_any());
        column += gap + 1;
    }
    view! { <span class=class>{pieces}</span> }
}
