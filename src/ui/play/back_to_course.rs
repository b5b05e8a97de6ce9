use leptos::prelude::*;

use super::session::use_session;
use crate::platform::time;
use crate::ui::components::{Glyph, LinkButton, Look};
use crate::ui::context::{t, use_store};
use crate::ui::route::Route;

/// A link back to the course, after a puzzle that it set. After any other, its children are shown.
#[component]
pub fn BackToCourse(children: Children) -> impl IntoView {
    let level = use_session().game.with(|game| game.level().filter(|_| game.daily.is_none()));
    if level.is_none() || level != use_store().library().transcript().puzzle_level(time::today()) {
        return children();
    }
    view! { <LinkButton to=Route::Learn label=t!("course-return") look=Look::Primary icon=Glyph::Learn /> }
        .into_any()
}
