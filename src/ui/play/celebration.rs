//! The moment after a move finishes something: a sweep over its cells, a chime, a buzz, and a word.

use leptos::prelude::*;

use super::session::use_session;
use crate::game::{Completion, Toggle};
use crate::platform::device::{self, Chimes};
use crate::puzzle::Coord;
use crate::text::{Message, all_of, msg};
use crate::ui::components::{Fresh, Spoken};
use crate::ui::context::{translate, use_settings};

const CONFETTI: u32 = 36;

/// Pitches in hertz, all of C major, and a pattern of vibration.
struct Flourish(&'static [f32], &'static [u32]);

const DIGIT: Flourish = Flourish(&[392.0], &[]);
const PART: Flourish = Flourish(&[523.3, 659.3, 784.0], &[18]);
const WHOLE: Flourish =
    Flourish(&[523.3, 659.3, 784.0, 1046.5, 784.0, 1046.5, 1318.5], &[30, 70, 30, 70, 90]);

/// It lies over the board.
#[component]
pub fn Celebration() -> impl IntoView {
    let (session, perform) = (use_session(), use_flourishes());
    let filling = Memo::new(move |_| session.game.with(|game| game.board().filling()));
    let (completion, set_completion) = signal(None::<Completion>);
    Effect::watch(
        move || filling.get(),
        move |now, before, _| {
            let Some(before) = before else { return };
            let found = session.game.with(|game| {
                let wrong = session.state.read().wrong_entries(game.board());
                Completion::since(before, game.board()).filter(|it| !it.cells.intersects(wrong))
            });
            match &found {
                Some(Completion { is_whole_board: true, .. }) => perform(WHOLE),
                Some(_) => perform(PART),
                None if now.differences(before).intersects(now.filled()) => perform(DIGIT),
                None => {}
            }
            // A sweep plays on through the next move.
            if found.is_some() {
                set_completion.set(found);
            }
        },
        false,
    );
    let size = filling.read_untracked().size();
    view! {
        <Fresh view=move || completion.get().map(|completion| view! { <Sweep completion size /> }) />
        <Spoken
            class="unseen"
            text=translate(move || completion.read().as_ref().map(spoken).unwrap_or_default())
        />
    }
}

fn use_flourishes() -> impl Fn(Flourish) {
    let (settings, chimes) = (use_settings(), StoredValue::new_local(Chimes::default()));
    move |Flourish(pitches, pattern)| {
        // A tab that only follows another keeps quiet.
        if !device::has_been_touched() || document().has_focus() != Ok(true) {
            return;
        }
        if settings.has(Toggle::Sound) {
            chimes.write_value().play(pitches);
        }
        if settings.has(Toggle::Vibration) && !pattern.is_empty() {
            device::vibrate(pattern);
        }
    }
}

/// The status line speaks for a solved board.
fn spoken(completion: &Completion) -> Message {
    let houses = (!completion.groups.is_empty())
        .then(|| msg!("finished-houses", houses = all_of(completion.groups.iter().copied())));
    let digit = completion.symbol.map(|digit| msg!("finished-digit", digit));
    Message::sentences(houses.into_iter().chain(digit))
}

/// A light that runs outward from the move. `style/celebration.css` animates it.
#[component]
fn Sweep(completion: Completion, size: u8) -> impl IntoView {
    let Completion { origin, cells, is_whole_board, .. } = completion;
    let light = |coord: Coord| {
        let steps = coord.row().abs_diff(origin.row()) + coord.column().abs_diff(origin.column());
        view! { <i style=format!("grid-area: {} / {}; --steps: {steps}", coord.row() + 1, coord.column() + 1) /> }
    };
    let scrap = |place: u32| {
        let (turn, reach) = (place * 137, 22 + place * 17 % 37);
        view! { <b class=format!("c{}", place % 7 + 1) style=format!("--turn: {turn}deg; --reach: {reach}") /> }
    };
    let confetti = is_whole_board.then(|| (0..CONFETTI).map(scrap).collect_view());
    let lights = cells.iter().map(light).collect_view();
    view! {
        <div class="sweep" class:whole=is_whole_board style=("--cells", size.to_string()) aria-hidden="true">
            {lights}
            {confetti}
        </div>
    }
}
