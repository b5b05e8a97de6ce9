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
        let pips = Level::ALL.map(|pip| view! { <i class:on={pip <= level} /> });
        view! {
            <Card to=Route::New(Some(level)) autofocus=usual == Some(level)>
                <Caption title=names::level(level) detail=names::level_needs(level) />
                <span class="pips">{pips.collect_view()}</span>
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
