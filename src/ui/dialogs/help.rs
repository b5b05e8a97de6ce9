use leptos::either::Either;
use leptos::prelude::*;

use crate::ui::components::Prose;
use crate::ui::context::t;

#[component]
pub fn Help() -> impl IntoView {
    view! {
        <Prose>
            <div class="help">
                <h3>{t!("help-rules-heading")}</h3>
                <p>{t!("help-rules")}</p>
                <p>{t!("help-cell-names")}</p>
                <h3>{t!("help-entering-heading")}</h3>
                <dl>
                    <Shortcut keys=t!("help-digit-keys") does=t!("help-digit") />
                    <Shortcut keys=t!("help-mark-keys") does=t!("help-mark") />
                    <Shortcut keys=t!("help-erase-keys") does=t!("help-erase") />
                    <Shortcut keys=t!("help-next-mode-keys") does=t!("help-next-mode") />
                    <Shortcut keys=t!("help-modes-keys") does=t!("help-modes") />
                    <Shortcut keys=t!("help-undo-keys") does=t!("help-undo") />
                </dl>
                <h3>{t!("help-moving-heading")}</h3>
                <dl>
                    <Shortcut keys=t!("help-move-keys") does=t!("help-move") />
                    <Shortcut keys=t!("help-leap-keys") does=t!("help-leap") />
                    <Shortcut keys=t!("help-row-ends-keys") does=t!("help-row-ends") />
                    <Shortcut keys=t!("help-next-empty-keys") does=t!("help-next-empty") />
                    <Shortcut keys=t!("help-select-keys") does=t!("help-select") />
                    <Shortcut keys=t!("help-alike-keys") does=t!("help-alike") />
                    <Shortcut keys=t!("help-escape-keys") does=t!("help-escape") />
                </dl>
                <h3>{t!("help-game-heading")}</h3>
                <dl>
                    <Shortcut keys=t!("help-hint-keys") does=t!("help-hint") />
                    <Shortcut keys=t!("help-check-keys") does=t!("help-check") />
                    <Shortcut keys=t!("help-fill-keys") does=t!("help-fill") />
                    <Shortcut keys=t!("help-pause-keys") does=t!("help-pause") />
                    <Shortcut keys=t!("help-new-game-keys") does=t!("help-new-game") />
                    <Shortcut keys=t!("help-help-keys") does=t!("help-help") />
                </dl>
                <h3>{t!("help-screen-reader-heading")}</h3>
                <dl>
                    <Shortcut keys=t!("help-read-keys") does=t!("help-read") />
                </dl>
                <p>{t!("help-letter-keys")}</p>
            </div>
        </Prose>
    }
}

#[component]
fn Shortcut(keys: Signal<String>, does: Signal<String>) -> impl IntoView {
    view! {
        <dt>{move || with_keycaps(&keys.get())}</dt>
        <dd>{move || with_keycaps(&does.get())}</dd>
    }
}

/// Draws what stands between backquotes as keys.
fn with_keycaps(text: &str) -> AnyView {
    let piece = |(place, text): (usize, &str)| {
        if place % 2 == 0 {
            Either::Left(text.to_owned())
        } else {
            Either::Right(view! { <kbd>{text.to_owned()}</kbd> })
        }
    };
    text.split('`').enumerate().map(piece).collect_view().into_any()
}
