use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;

pub fn use_interval(milliseconds: u32, action: impl FnMut() + 'static) {
    StoredValue::new_local(Interval::new(milliseconds, action));
}

pub fn use_timeout(milliseconds: u32, action: impl FnOnce() + 'static) {
    StoredValue::new_local(Timeout::new(milliseconds, action));
}
