use leptos::prelude::*;

use super::session::use_session;
use crate::text::msg;
use crate::ui::components::{Glyph, LinkButton, Look};
use crate::ui::context::use_store;
use crate::ui::route::Route;

/// A link to the next unsolved puzzle of the game's collection. Where there is none, its children are shown.
#[component]
pub fn NextInCollection(children: Children) -> impl IntoView {
    let puzzle = use_session().game.with(|game| game.board().puzzle().clone());
    let next = use_store().library().next_in_collection(&puzzle);
    let Some((id, number)) = next else { return children() };
    let (to, label) = (Route::CollectionPuzzle(id, number), msg!("collection-next", number));
    view! { <LinkButton to label look=Look::Primary icon=Glyph::Play /> }.into_any()
}
