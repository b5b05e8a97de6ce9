//! The one type that every component gives, and views that change.

use std::cell::Cell;

use leptos::either::Either;
use leptos::prelude::*;
use web_sys::HtmlElement;

use super::{Shared, State, Thunk};
use crate::platform::dom;

/// A boxed Leptos view. One word is far less code to pass around than a whole `AnyView`.
pub struct View(Box<AnyView>);

impl View {
    pub(super) fn of(view: impl IntoAny) -> Self {
        Self(Box::new(view.into_any()))
    }

    pub(super) fn unboxed(self) -> AnyView {
        *self.0
    }

    /// Several views, side by side.
    pub fn all(views: Vec<Self>) -> Self {
        Self::of(views.into_iter().map(Self::unboxed).collect::<Vec<_>>())
    }
}

pub fn mount(parent: HtmlElement, root: fn() -> View) {
    mount_to(parent, move || root().unboxed()).forget();
}

pub fn nothing() -> View {
    words("")
}

pub fn words(text: &str) -> View {
    View::of(text.to_owned())
}

pub fn text(text: impl Thunk<String>) -> View {
    fn erased(text: Shared<String>) -> View {
        View::of(text.sendable())
    }
    erased(Shared::new(text))
}

/// A view that is built anew when any state that it read changes.
pub fn live(view: impl Thunk<View>) -> View {
    fn erased(view: Shared<View>) -> View {
        // All elements are one type to Leptos, so it would take a new one for the old. Changing sides stops that.
        let (is_left, was_built) = (Cell::new(false), Cell::new(false));
        let alternating = move || {
            if was_built.replace(true) {
                queue_microtask(rescue_focus);
            }
            let view = view.run().unboxed();
            if is_left.replace(!is_left.get()) { Either::Left(view) } else { Either::Right(view) }
        };
        View::of(Shared::new(alternating).sendable())
    }
    erased(Shared::new(view))
}

/// A control that goes while it has the focus would leave the keyboard nowhere.
fn rescue_focus() {
    if dom::document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
        ["dialog[open] button", ".cell[tabindex='0'][aria-selected=true]", "main"]
            .into_iter()
            .any(dom::focus);
    }
}

/// A view that is built anew when `subject` changes, and not for the state that building it reads.
pub fn showing<T>(subject: impl Thunk<T>, view: impl Fn(T) -> View + 'static) -> View {
    live(move || {
        let subject = subject();
        untrack(|| view(subject))
    })
}

/// Changes only when the condition does, so the view keeps its state and its focus until then.
pub fn either(condition: impl Thunk<bool>, yes: impl Thunk<View>, no: impl Thunk<View>) -> View {
    fn erased(condition: Shared<bool>, yes: Shared<View>, no: Shared<View>) -> View {
        let holds = State::derived(move || condition.run());
        showing(move || holds.get(), move |holds| if holds { yes.run() } else { no.run() })
    }
    erased(Shared::new(condition), Shared::new(yes), Shared::new(no))
}

pub fn when(condition: impl Thunk<bool>, view: impl Thunk<View>) -> View {
    either(condition, view, nothing)
}
