use leptos::prelude::*;

use crate::platform::location;
use crate::saves::GameId;
use crate::ui::components::{Button, Glyph, Look};
use crate::ui::context::{t, use_dialogs, use_router, use_store};
use crate::ui::route::Route;

/// Giving up, with a look at the solution or with a review.
#[component]
pub fn ConfirmSolution(on_confirm: Callback<()>) -> impl IntoView {
    let (dialogs, router, store) = (use_dialogs(), use_router(), use_store());
    let confirm = move || {
        dialogs.close();
        on_confirm.run(());
    };
    // A game's screen notes in its address which game it shows.
    let review = move || {
        let Some(summary) = location::note().and_then(|id| store.library().find(GameId::parse(&id)?)) else {
            return;
        };
        store.library().note_solution_seen(summary.game.board().puzzle());
        router.go(Route::Review(summary.key.game, None));
    };
    view! {
        <div class="stack">
            <p>{t!("confirm-solution")}</p>
            <p>{t!("confirm-solution-review")}</p>
            <div class="actions">
                <Button label=t!("cancel") on_press=move || dialogs.close() />
                <Button icon=Glyph::Review label=t!("confirm-review") on_press=review />
                <Button look=Look::Primary label=t!("show-solution") on_press=confirm />
            </div>
        </div>
    }
}
