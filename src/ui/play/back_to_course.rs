//! A game that is opened from the course leads back to it.

use leptos::prelude::*;

use super::session::use_session;
use crate::platform::location;
use crate::saves::GameId;
use crate::ui::components::{Glyph, LinkButton, Look};
use crate::ui::context::{RouterContext, StoreContext, t, use_store};
use crate::ui::route::Route;

/// The history entry's note, while the game does not exist yet.
const FROM_COURSE: &str = "course";

/// Goes to a route that starts a game.
pub fn play_from_course(router: RouterContext, route: Route) {
    router.go(route);
    location::replace(&location::fragment(), FROM_COURSE);
}

/// Remembers it, if this game was started by `play_from_course`.
pub fn note_origin(store: StoreContext, game: GameId) {
    if location::note().as_deref() == Some(FROM_COURSE) {
        store.library().note_course_game(game);
    }
}

/// A link back to the course, after a puzzle that it set. After any other, its children are shown.
#[component]
pub fn BackToCourse(children: Children) -> impl IntoView {
    if !use_store().library().is_course_game(use_session().game.id()) {
        return children();
    }
    view! { <LinkButton to=Route::Learn label=t!("course-return") look=Look::Primary icon=Glyph::Learn /> }
        .into_any()
}
