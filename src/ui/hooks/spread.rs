use leptos::prelude::*;

/// A signal for each item of a list whose length is fixed, which is woken only when that item changes.
///
/// A memo for each item would wake them all just to compare, which made a key press half as slow again.
pub fn use_spread<T>(items: impl Fn() -> Vec<T> + 'static) -> Vec<ReadSignal<T>>
where
    T: PartialEq + Send + Sync + 'static,
{
    let signals: Vec<RwSignal<T>> = untrack(&items).into_iter().map(RwSignal::new).collect();
    let readers = signals.iter().map(RwSignal::read_only).collect();
    Effect::new(move || {
        for (signal, item) in signals.iter().zip(items()) {
            if *signal.read_untracked() != item {
                signal.set(item);
            }
        }
    });
    readers
}
