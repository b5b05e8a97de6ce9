use leptos::prelude::*;

use crate::platform::device::WakeLock;
use crate::ui::listener::use_listener;

/// Keeps the screen on while `is_wanted`.
pub fn use_wake_lock(is_wanted: Memo<bool>) {
    // The browser takes the lock away from a hidden tab, so it is asked for again on return.
    let visibility = Trigger::new();
    use_listener(document(), leptos::ev::visibilitychange, move |_| visibility.notify());
    Effect::new(move || {
        visibility.track();
        if is_wanted.get() && !document().hidden() {
            StoredValue::new_local(WakeLock::request());
        }
    });
}
