use leptos::prelude::*;

use crate::logic::Level;
use crate::ui::components::LevelCards;
use crate::ui::context::t;

#[component]
pub fn NewGame(usual: Option<Level>) -> impl IntoView {
    view! {
        <div class="stack">
            <LevelCards usual />
            <p class="note">{t!("new-game-keeps-this")}</p>
        </div>
    }
}
