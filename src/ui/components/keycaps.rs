use leptos::either::Either;
use leptos::prelude::*;

/// Text in which whatever stands between backquotes is drawn as a key.
#[component]
pub fn Keycaps(text: Signal<String>) -> impl IntoView {
    let piece = |(place, text): (usize, &str)| {
        if place % 2 == 0 {
            Either::Left(text.to_owned())
        } else {
            Either::Right(view! { <kbd>{text.to_owned()}</kbd> })
        }
    };
    move || text.read().split('`').enumerate().map(piece).collect_view()
}
