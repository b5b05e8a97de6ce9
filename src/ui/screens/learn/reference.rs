use leptos::html;
use leptos::prelude::*;

use super::course::{Course, MapButton, use_course};
use super::thumbnail::Thumbnail;
use crate::coach::{Chapter, chapters};
use crate::course::{Attainment, is_match};
use crate::logic::Technique;
use crate::platform::{location, time};
use crate::text::{names, titles};
use crate::ui::components::{Page, Spoken};
use crate::ui::context::{t, translate, use_language, use_router};
use crate::ui::route::Route;

/// Every technique, by family, with a search.
#[component]
pub fn ReferenceScreen() -> impl IntoView {
    let (course, language) = (use_course(), use_language());
    let query = RwSignal::new(location::note().unwrap_or_default());
    // The history entry keeps the search, for Back to return to.
    let search = move |event| {
        query.set(event_target_value(&event));
        location::replace(&location::fragment(), &query.read_untracked());
    };
    let found = Memo::new(move |_| {
        let is_found = |&technique: &Technique| {
            let words = [
                names::technique(technique),
                names::technique_summary(technique),
                names::family(technique.family()),
            ];
            let words = words.map(|message| language.format(&message)).join(" ");
            // Players know some by their ids, such as AIC and BUG.
            is_match(&query.read(), &format!("{words} {technique}"))
        };
        Technique::ALL.iter().copied().filter(is_found).collect::<Vec<_>>()
    });
    let family = move |Chapter { family, techniques }| {
        let entry = |technique| view! { <ReferenceEntry course technique found /> };
        view! {
            <div class="stack" hidden=move || found.read().iter().all(|it| it.family() != family)>
                <h2>{translate(move || names::family(family))}</h2>
                <p class="note">{translate(move || names::family_summary(family))}</p>
                <ul class="topics">{techniques.into_iter().map(entry).collect_view()}</ul>
            </div>
        }
    };
    view! {
        <Page title=t!("reference-title") class="wide reference">
            <div class="search">
                <input
                    type="search"
                    aria-label=t!("reference-search")
                    placeholder=t!("reference-search")
                    value=query.get_untracked()
                    on:input=search
                    // Elsewhere, a paste is taken for a puzzle.
                    on:paste=|event| event.stop_propagation()
                />
                <Spoken class="note" text=t!("reference-count", count = found.read().len()) />
                <MapButton />
            </div>
            <p class="note">{t!("reference-key")}</p>
            {chapters().into_iter().map(family).collect_view()}
        </Page>
    }
}

#[component]
fn ReferenceEntry(course: Course, technique: Technique, found: Memo<Vec<Technique>>) -> impl IntoView {
    // Coming back from a lesson leads to its place in the list.
    let link = NodeRef::<html::A>::new();
    if use_router().last_lesson() == Some(technique) {
        Effect::new(move || {
            if let Some(link) = link.get() {
                let _ = link.focus();
            }
        });
    }
    let attainment = translate(move || match course.mastery(technique.into()).attainment(time::today()) {
        Attainment::New => Default::default(),
        attainment => names::attainment(attainment),
    });
    view! {
        <li hidden=move || !found.read().contains(&technique)>
            <a node_ref=link class="card" href=Route::Lesson(technique).to_string()>
                <Thumbnail unit=technique.into() />
                <div class="caption">
                    <span class="title">{translate(move || names::technique(technique))}</span>
                    <span class="note">{translate(move || names::technique_summary(technique))}</span>
                    <span class="note facts">
                        <span>{translate(move || titles::difficulty(technique))}</span>
                        <span class="attainment">{attainment}</span>
                    </span>
                </div>
            </a>
        </li>
    }
}
