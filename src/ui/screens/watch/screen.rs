use leptos::prelude::*;

use super::path::LogicPath;
use super::playback::{Playback, SPEEDS, use_playback};
use crate::game::Board;
use crate::game::scene::Scene;
use crate::grid::Grid;
use crate::puzzle::CoordMap;
use crate::text::{Argument, Message, msg};
use crate::ui::board::SudokuBoard;
use crate::ui::components::{
    Prose, Radio, Screen, Segments, Slider, Stage, Table, TableRow, Transport, Working,
};
use crate::ui::context::{t, translate};
use crate::ui::screens::answers::BackToGame;
use crate::watch::{Counts, Frame, Method};

#[component]
pub fn WatchScreen(givens: Grid) -> impl IntoView {
    let playback = use_playback(givens);
    let Playback { frame, is_playing, speed, task, .. } = playback;
    let scene = move || match &*frame.read() {
        Some(frame) => scene_of(frame, givens),
        None => Scene::of(Board::new(givens)),
    };
    let caption =
        translate(move || frame.read().as_ref().map(|frame| frame.caption.clone()).unwrap_or_default());
    let pace = translate(move || match SPEEDS.get(speed.get()) {
        Some(&steps) => msg!("speed-steps", steps = Argument::Grouped(steps)),
        None => msg!("speed-fastest"),
    });
    let radio = move |method| {
        view! {
            <Radio
                group="method"
                label=name_of(method)
                checked=move || playback.method.get() == method
                on_pick=move || playback.start(method)
            />
        }
    };
    view! {
        <Screen title=t!("watch-title") bar_end=move || view! { <BackToGame givens /> }>
            <Stage board=move || view! { <SudokuBoard scene /> } panel_class="watch">
                <Segments label=t!("method")>{Method::ALL.map(radio).collect_view()}</Segments>
                <Transport
                    is_playing
                    at_start=move || playback.step() == 0
                    at_end=move || playback.has_ended()
                    on_jump=move |jump| playback.jump(jump)
                />
                <div class="narration">
                    <Prose>{caption}</Prose>
                    <Working task label=t!("watch-working") on_cancel=move || is_playing.set(false) />
                </div>
                <Slider label=t!("speed") max=SPEEDS.len() value=speed description=pace />
                <Tally playback />
                <Show when=move || playback.method.get() == Method::Logic>
                    <LogicPath playback givens />
                </Show>
            </Stage>
        </Screen>
    }
}

/// The work done by each method that has been watched.
#[component]
fn Tally(playback: Playback) -> impl IntoView {
    let row = move |method| {
        let cell = move |count: fn(Counts) -> u64| {
            translate(move || Message::of(Argument::Grouped(playback.counts(method).map_or(0, count))))
        };
        view! {
            <Show when=move || playback.counts(method).is_some()>
                <TableRow
                    heading=name_of(method)
                    cells=vec![cell(|it| it.placements), cell(|it| it.guesses), cell(|it| it.backtracks)]
                />
            </Show>
        }
    };
    view! {
        <Table columns=vec![
            t!("method"),
            t!("tally-placements"),
            t!("tally-guesses"),
            t!("tally-backtracks"),
        ]>{Method::ALL.map(row).collect_view()}</Table>
    }
}

fn scene_of(frame: &Frame, givens: Grid) -> Scene {
    let marks = CoordMap::from_classic_list(&frame.candidates);
    let board = Board::new(givens).with_entries(&frame.digits.into()).with_marks(&marks);
    Scene { guesses: frame.guesses.into(), drawing: frame.drawing.clone(), ..Scene::of(board) }
}

fn name_of(method: Method) -> Message {
    match method {
        Method::Backtracking => msg!("method-backtracking"),
        Method::Elimination => msg!("method-elimination"),
        Method::Logic => msg!("method-logic"),
    }
}
