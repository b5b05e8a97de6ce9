use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;

use crate::game::calendar::Date;
use crate::platform::time;

pub fn use_interval(milliseconds: u32, action: impl FnMut() + 'static) {
    StoredValue::new_local(Interval::new(milliseconds, action));
}

pub fn use_timeout(milliseconds: u32, action: impl FnOnce() + 'static) {
    StoredValue::new_local(Timeout::new(milliseconds, action));
}

/// The player's calendar day. It is looked up each second, since a sleeping device runs no timer for midnight.
pub fn use_today() -> Memo<Date> {
    let ticks = Trigger::new();
    use_interval(1000, move || ticks.notify());
    Memo::new(move |_| {
        ticks.track();
        time::today()
    })
}
