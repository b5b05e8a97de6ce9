//! One cell, and what is written in it.
//!
//! Most keys change only classes here, which cost the browser a repaint and no layout.

use leptos::html;
use leptos::prelude::*;

use super::geometry::marks_per_line;
use super::pointer::CellGesture;
use crate::game::scene::{CellChoice, CellFace, Highlight, Shade};
use crate::puzzle::{Coord, Symbol, SymbolSet};
use crate::text::speech;
use crate::ui::context::translate;

/// More center marks than this take two lines.
const MOST_CENTER_MARKS: usize = 5;

#[component]
pub fn GridCell(
    coord: Coord,
    /// The board's.
    size: u8,
    face: ReadSignal<CellFace>,
    highlight: ReadSignal<Highlight>,
    choice: ReadSignal<CellChoice>,
    node_ref: NodeRef<html::Div>,
    on_gesture: Callback<CellGesture>,
) -> impl IntoView {
    let layout = Memo::new(move |_| CellLayout::of(&face.read()));
    view! {
        <div
            node_ref=node_ref
            role="gridcell"
            class=move || cell_class(&face.read(), highlight.get())
            aria-label=translate(move || speech::cell_label(coord, &face.read()))
            aria-selected=move || choice.get().is_selected.to_string()
            tabindex=move || if choice.get().has_focus { "0" } else { "-1" }
            on:pointerdown=move |event| on_gesture.run(CellGesture::Press(coord, event))
            on:dblclick=move |_| on_gesture.run(CellGesture::DoubleClick(coord))
            on:focusin=move |_| on_gesture.run(CellGesture::Focus(coord))
        >
            {move || view! { <CellContents layout=layout.get() size /> }}
        </div>
    }
}

/// `has5` shows the pencil mark 5, and `lit5` picks it out.
pub fn cell_class(face: &CellFace, highlight: Highlight) -> String {
    let mut class = String::from(match highlight.shade {
        Shade::Plain => "cell",
        Shade::Peer => "cell peer",
        Shade::SameDigit => "cell same",
        Shade::Covered => "cell covered",
        Shade::Tinted => "cell tinted",
    });
    let flags = [
        (face.given.is_some(), " given"),
        (face.is_conflict, " conflict"),
        (face.is_wrong, " wrong"),
        (face.is_guess, " guess"),
    ];
    class.extend(flags.into_iter().filter_map(|(applies, name)| applies.then_some(name)));
    for mark in face.pencil_marks() {
        class += " has";
        class.push(mark.to_char());
    }
    if let Some(mark) = highlight.lit_mark {
        class += " lit";
        class.push(mark.to_char());
    }
    class
}

/// As much of a face as decides which elements the cell holds.
#[derive(Clone, Copy, PartialEq)]
pub struct CellLayout {
    colors: SymbolSet,
    symbol: Option<Symbol>,
    has_pencil_marks: bool,
    /// An explanation shows marks that are not the player's.
    has_other_marks: bool,
    center_marks: SymbolSet,
}

impl CellLayout {
    pub fn of(face: &CellFace) -> Self {
        Self {
            colors: face.square.colors,
            symbol: face.symbol(),
            has_pencil_marks: !face.pencil_marks().is_empty(),
            has_other_marks: face.symbol().is_none() && face.pencil_marks() != face.square.pencil,
            center_marks: face.center_marks(),
        }
    }
}

/// The colors, and over them the digit or the marks.
#[component]
pub fn CellContents(layout: CellLayout, size: u8) -> impl IntoView {
    let CellLayout { colors, symbol, has_pencil_marks, has_other_marks, center_marks } = layout;
    let has_center_marks = !center_marks.is_empty();
    view! {
        {(!colors.is_empty()).then(|| view! { <Colors colors /> })}
        {symbol.map(|symbol| view! { <b>{symbol.to_string()}</b> })}
        {has_pencil_marks
            .then(|| view! { <PencilMarks size at_edge=has_center_marks is_drawn=has_other_marks /> })}
        {has_center_marks.then(|| view! { <CenterMarks marks=center_marks /> })}
    }
}

#[component]
fn Colors(colors: SymbolSet) -> impl IntoView {
    let stripes = colors.iter().map(|color| view! { <i class=format!("c{color}") /> });
    view! { <span class="colors">{stripes.collect_view()}</span> }
}

/// A place for every mark, in lines of text. The cell's classes say which of them show.
/// The spaces take no room, but make the text read as the cell's name does: "1 2", and not "12".
#[component]
fn PencilMarks(
    size: u8,
    /// Beside center marks, they run along the top and the bottom.
    at_edge: bool,
    is_drawn: bool,
) -> impl IntoView {
    let per_line = if at_edge { size.div_ceil(2) } else { marks_per_line(size) };
    let place = |symbol: Symbol| {
        let ends_line = symbol.get().is_multiple_of(per_line);
        view! {
            <Mark symbol is_drawn />
            {if ends_line { view! { <br /> }.into_any() } else { " ".into_any() }}
        }
    };
    let places = SymbolSet::up_to(size).iter().map(place).collect_view();
    view! {
        <span class="marks" class:edge=at_edge>
            {places}
        </span>
    }
}

#[component]
fn CenterMarks(marks: SymbolSet) -> impl IntoView {
    let is_crowded = marks.len() > MOST_CENTER_MARKS;
    let second_line = is_crowded.then_some(marks.len().div_ceil(2));
    let mark = |(place, symbol): (usize, Symbol)| {
        view! {
            {(second_line == Some(place)).then(|| view! { <br /> })}
            <Mark symbol is_drawn=true />
        }
    };
    let marks = marks.iter().enumerate().map(mark).collect_view();
    view! {
        <span class="center" class:crowded=is_crowded>
            {marks}
        </span>
    }
}

#[component]
fn Mark(
    symbol: Symbol,
    /// The style sheet writes it. A cell's text must be part of its name, so only the player's pencil marks are text.
    is_drawn: bool,
) -> impl IntoView {
    view! {
        <i class=format!("m{symbol}") data-mark=is_drawn.then(|| symbol.to_string())>
            {(!is_drawn).then(|| symbol.to_string())}
        </i>
    }
}
