use leptos::either::Either;
use leptos::prelude::*;

/// Builds `view` anew whenever a signal that it reads changes.
///
/// A plain closure would patch the old elements where they are of the same kind, and so carry the focus, the
/// scroll position and half-typed text over to another screen. Leptos never patches one side of an `Either`
/// into the other.
#[component]
pub fn Fresh(#[prop(into)] view: ViewFn) -> impl IntoView {
    let mut is_left = false;
    move || {
        is_left = !is_left;
        if is_left { Either::Left(view.run()) } else { Either::Right(view.run()) }
    }
}
