use leptos::prelude::*;

use super::cards::{Caption, Card};
use crate::logic::Level;
use crate::text::names;
use crate::ui::context::t;
use crate::ui::route::Route;

/// A link to a new game at each level.
#[component]
pub fn LevelCards(
    /// The level that gets the focus, in a dialog.
    #[prop(optional_no_strip)]
    usual: Option<Level>,
) -> impl IntoView {
    let card = |level: Level| {
        view! {
            <Card to=Route::New(Some(level)) autofocus=usual == Some(level)>
                <LevelMark level />
                <Caption title=names::level(level) detail=names::level_needs(level) />
            </Card>
        }
    };
    view! {
        <div class="levels">
            {Level::ALL.map(card).collect_view()} <Card to=Route::New(None) class="random">
                <Caption title=t!("random-level") detail=t!("random-level-range") />
            </Card>
        </div>
    }
}

/// A level's emblem: nine tiles, of which more are lit as it gets harder. It stands beside the level's name.
#[component]
pub fn LevelMark(level: Level) -> impl IntoView {
    view! {
        <span class="icon level-mark" data-level=level.id()>
            <svg aria-hidden="true">
                <use_ href=format!("#level-{level}") />
            </svg>
        </span>
    }
}
