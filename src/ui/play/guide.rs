//! The tutorial's words, above the board.

use leptos::prelude::*;

use super::session::{Session, use_session};
use crate::play::GuideStep;
use crate::text::msg;
use crate::ui::components::{Button, Look, Spoken};
use crate::ui::context::{translate, use_status, use_store};

#[derive(Clone, Copy)]
pub struct Tutor {
    pub step: Memo<Option<GuideStep>>,
    is_open: RwSignal<bool>,
}

/// It has a step only in the tutorial's puzzle, until the player closes it.
pub fn use_tutor(session: Session) -> Tutor {
    let current = move || session.game.with(|game| GuideStep::of(game, &session.state.read()));
    let is_open = RwSignal::new(untrack(current).is_some() && !use_store().library().is_tutorial_closed());
    Tutor { step: Memo::new(move |_| is_open.get().then(current).flatten()), is_open }
}

#[component]
pub fn Guide(tutor: Tutor) -> impl IntoView {
    let (session, store, step) = (use_session(), use_store(), tutor.step);
    let number = move || step.read().as_ref()?.number;
    let heading = translate(move || match number() {
        Some(number) => msg!("tutorial-step", number, count = GuideStep::COUNT),
        None => msg!("tutorial-ready"),
    });
    let text =
        translate(move || step.read().as_ref().map(|step| step.passage.text.clone()).unwrap_or_default());
    let label =
        translate(move || if number().is_some() { msg!("tutorial-skip") } else { msg!("tutorial-close") });
    // A live region does not speak the words that it starts with.
    if let Some(first) = step.get_untracked() {
        use_status().announce(first.passage.text);
    }
    let close = move || {
        store.library().set_tutorial_closed(true);
        tutor.is_open.set(false);
        session.board.focus();
    };
    view! {
        <Show when=move || step.read().is_some()>
            <div class="guide" role="group" aria-label=heading>
                <h2>{heading}</h2>
                <Button look=Look::Small label on_press=close />
                <Spoken text />
            </div>
        </Show>
    }
}
