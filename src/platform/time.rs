//! The browser's clocks. `std::time` compiles for WebAssembly, but panics there.

use super::dom;
use crate::game::Duration;
use crate::game::calendar::Date;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds since the page began to load. Unlike `now`, it never goes back.
pub fn since_load() -> u64 {
    dom::window().performance().map_or(0.0, |performance| performance.now()) as u64
}

/// The player's own calendar day at that moment.
pub fn date_of(moment: u64) -> Date {
    let date = js_sys::Date::new(&(moment as f64).into());
    Date::new(date.get_full_year() as u16, date.get_month() as u8 + 1, date.get_date() as u8)
        .unwrap_or(Date { year: 1970, month: 1, day: 1 })
}

pub fn today() -> Date {
    date_of(now())
}

/// Laps are taken several times a second, so a longer one means that the device was asleep.
const LONGEST_LAP_MILLISECONDS: u64 = 30_000;

/// Measures the time during which the tab is in view.
#[derive(Default)]
pub struct Stopwatch {
    since: Option<u64>,
}

impl Stopwatch {
    /// The time since the last lap. One must be taken whenever the tab is hidden or shown.
    pub fn lap(&mut self) -> Duration {
        let now = since_load();
        let since = std::mem::replace(&mut self.since, (!dom::document().hidden()).then_some(now));
        let lap = since.map_or(0, |since| now.saturating_sub(since));
        Duration(if lap > LONGEST_LAP_MILLISECONDS { 0 } else { lap as u32 })
    }
}
