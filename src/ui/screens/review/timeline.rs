//! How the board filled up, with a numbered pin at the start of each moment.

use leptos::prelude::*;

use crate::game::Duration;
use crate::review::{MomentKind, Review};
use crate::text::{Message, msg};
use crate::ui::context::{t, translate};

/// The least distance between two pins, in hundredths of the width.
const PIN_ROOM: u32 = 9;

/// It is drawn in hundredths of its width and height. The pins stand above it, with lines down to the curve.
#[component]
pub fn Timeline(review: Review) -> impl IntoView {
    let Review { is_timed, end, blanks, progress, moments, .. } = review;
    let x = |point: u32| f64::from(point) * 100.0 / f64::from(end.max(1));
    let y = |digits: usize| 100.0 - digits as f64 * 100.0 / blanks.max(1) as f64;
    let digits_at =
        |point| progress.iter().rfind(|&&(from, _)| from <= point).map_or(0, |&(_, digits)| digits);
    let stairs: String =
        progress.iter().map(|&(point, digits)| format!("H{:.1}V{:.1}", x(point), y(digits))).collect();
    let curve = format!("M0 {:.1}{stairs}H100", y(progress.first().map_or(0, |&(_, digits)| digits)));

    let places = spread_out(moments.iter().map(|it| x(it.from) as u32).collect());
    let marks = moments.iter().zip(&places).map(|(moment, place)| {
        let (from, to, curve) = (x(moment.from), x(moment.to), y(digits_at(moment.from)));
        view! {
            <g data-kind=kind_id(moment.kind)>
                <path class="span" d=format!("M{from:.1} 0H{to:.1}V100H{from:.1}z") />
                <path class="pin" d=format!("M{place} -12L{from:.1} 0V{curve:.1}") />
            </g>
        }
    });
    let pins = (1..).zip(&moments).zip(&places).map(|((number, moment), place)| {
        view! {
            <span style=("left", format!("{place}%"))>
                <MomentBadge kind=moment.kind number />
            </span>
        }
    });
    let (marks, pins) = (marks.collect_view(), pins.collect_view());
    let (time, digits) = (Duration::of_seconds(end), digits_at(end));
    let (description, start, finish) = if is_timed {
        (msg!("timeline-timed", digits, blanks, time), Message::of(Duration(0)), Message::of(time))
    } else {
        (
            msg!("timeline-untimed", digits, blanks, moves = end),
            msg!("timeline-start"),
            msg!("timeline-moves", moves = end),
        )
    };
    view! {
        <div class="timeline" role="img" aria-label=translate(move || description.clone())>
            <div class="pins">{pins}</div>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                <path class="area" d=format!("{curve}V100H0z") />
                {marks}
                <path class="curve" d=curve.clone() />
            </svg>
            <div class="axis">
                <span>{Signal::<String>::from(start)}</span>
                <span>{t!("timeline-key")}</span>
                <span>{Signal::<String>::from(finish)}</span>
            </div>
        </div>
    }
}

/// Moves pins apart until none overlaps the next, and keeps them within the width.
fn spread_out(mut places: Vec<u32>) -> Vec<u32> {
    let mut least = 0;
    for place in &mut places {
        *place = least.max(*place);
        least = *place + PIN_ROOM;
    }
    let mut most = 100;
    for place in places.iter_mut().rev() {
        *place = most.min(*place);
        most = place.saturating_sub(PIN_ROOM);
    }
    places
}

#[component]
pub fn MomentBadge(kind: MomentKind, number: usize) -> impl IntoView {
    view! {
        <b class="moment-badge" data-kind=kind_id(kind)>
            {number.to_string()}
        </b>
    }
}

const fn kind_id(kind: MomentKind) -> &'static str {
    match kind {
        MomentKind::GaveUp => "gave-up",
        MomentKind::Mistake => "mistake",
        MomentKind::Stall => "stall",
        MomentKind::Hint => "hint",
        MomentKind::Leap => "leap",
        MomentKind::Find => "find",
    }
}
