//! An explanation's outlines, arrows and rings, drawn over the cells.

use leptos::prelude::*;

use super::geometry::{ArrowPaths, CELL, Point, mark_radius};
use crate::game::scene::Scene;
use crate::game::{Arrow, Drawing, Role};
use crate::puzzle::{Coord, CoordSet};
use crate::ui::components::Fresh;

const DIGIT_RADIUS: i32 = 38;
const OUTLINE_RADIUS: i32 = 47;

#[component]
pub fn Overlay(scene: Memo<Scene>) -> impl IntoView {
    let size = scene.read_untracked().board.shape().size();
    let shown = Memo::new(move |_| {
        let scene = scene.read();
        (scene.drawing != Drawing::default()).then(|| (scene.drawing.clone(), scene.board.filling().filled()))
    });
    view! {
        <div class="overlay">
            <Fresh view=move || {
                shown
                    .get()
                    .map(|(drawing, filled)| {
                        view! {
                            <Figure drawing filled size />
                            <Ruler class="rulers across" size />
                            <Ruler class="rulers down" size />
                        }
                    })
            } />
        </div>
    }
}

#[component]
fn Figure(
    drawing: Drawing,
    /// The cells that show a large digit.
    filled: CoordSet,
    size: u8,
) -> impl IntoView {
    let Drawing { outlined, arrows, candidates, .. } = drawing;
    let is_last_role =
        |place: usize| candidates[place + 1..].iter().all(|later| later.0 != candidates[place].0);
    let badges = (0..candidates.len()).filter(|&place| is_last_role(place)).map(|place| {
        let (candidate, role) = candidates[place];
        let (center, radius) = if filled.contains(candidate.coord) {
            (Point::center_of(candidate.coord), DIGIT_RADIUS)
        } else {
            (Point::of_mark(candidate, size), mark_radius(size))
        };
        view! { <Badge center radius role /> }
    });
    let badges = badges.collect_view();
    view! {
        <svg viewBox=format!("0 0 {0} {0}", i32::from(size) * CELL) aria-hidden="true">
            {outlined.iter().map(|coord| view! { <Outline coord /> }).collect_view()}
            {arrows.into_iter().map(|arrow| view! { <LinkArrow arrow size /> }).collect_view()}
            {badges}
        </svg>
    }
}

#[component]
fn Outline(coord: Coord) -> impl IntoView {
    view! { <Frame class="outline" center=Point::center_of(coord) radius=OUTLINE_RADIUS rounding=8 /> }
}

#[component]
fn Frame(class: &'static str, center: Point, radius: i32, rounding: i32) -> impl IntoView {
    view! {
        <rect
            class=class
            x=center.x - radius
            y=center.y - radius
            width=2 * radius
            height=2 * radius
            rx=rounding
        />
    }
}

/// Each role has a shape of its own, as well as a color.
#[component]
fn Badge(center: Point, radius: i32, role: Role) -> impl IntoView {
    let ring = |class: &'static str| view! { <circle class=class cx=center.x cy=center.y r=radius /> };
    match role {
        Role::Pattern => ring("pattern").into_any(),
        Role::Opposite => ring("opposite").into_any(),
        Role::Placed => ring("placed").into_any(),
        Role::Special => view! { <Frame class="special" center radius rounding=3 /> }.into_any(),
        Role::Eliminated => {
            let stroke =
                format!("M{} {}l{side} -{side}", center.x - radius, center.y + radius, side = 2 * radius);
            view! {
                {ring("struck")}
                <path class="strike" d=stroke />
            }
            .into_any()
        }
    }
}

#[component]
fn LinkArrow(arrow: Arrow, size: u8) -> impl IntoView {
    let ArrowPaths { shaft, head } = ArrowPaths::between(arrow.from, arrow.to, size);
    view! {
        <g class=if arrow.strong { "strong" } else { "weak" }>
            <path class="shaft" d=shaft />
            <path class="head" d=head />
        </g>
    }
}

/// Row or column numbers, for following words such as "r2c7".
#[component]
fn Ruler(class: &'static str, size: u8) -> impl IntoView {
    view! {
        <span class=class aria-hidden="true">
            {(1..=size).map(|number| view! { <i>{number.to_string()}</i> }).collect_view()}
        </span>
    }
}
