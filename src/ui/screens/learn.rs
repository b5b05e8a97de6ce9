use leptos::html;
use leptos::prelude::*;

use crate::coach::{Chapter, chapters};
use crate::logic::Technique;
use crate::text::{names, titles};
use crate::ui::components::{Caption, Glyph, Icon, Page};
use crate::ui::context::{t, translate, use_router, use_store};
use crate::ui::route::Route;

/// Every technique, by family.
#[component]
pub fn LearnScreen() -> impl IntoView {
    let chapter = |Chapter { family, techniques }| {
        view! {
            <div class="stack">
                <h2>{translate(move || names::family(family))}</h2>
                <p class="note">{translate(move || names::family_summary(family))}</p>
                <ul class="topics">
                    {techniques.into_iter().map(|technique| view! { <Topic technique /> }).collect_view()}
                </ul>
            </div>
        }
    };
    view! {
        <Page title=t!("learn-title") class="wide">
            <p class="lead">{t!("learn-lead")}</p>
            <div class="chapters">{chapters().into_iter().map(chapter).collect_view()}</div>
        </Page>
    }
}

#[component]
fn Topic(technique: Technique) -> impl IntoView {
    // Coming back from a lesson leads to its place in the list.
    let link = NodeRef::<html::A>::new();
    if use_router().last_lesson() == Some(technique) {
        Effect::new(move || {
            if let Some(link) = link.get() {
                let _ = link.focus();
            }
        });
    }
    let rounds = use_store().library().practiced(technique);
    view! {
        <li>
            <a node_ref=link class="card" href=Route::Lesson(technique).to_string()>
                <Caption title=names::technique(technique) detail=names::technique_summary(technique) />
                <div class="facts">
                    <span class="note">{translate(move || titles::difficulty(technique))}</span>
                    {(rounds > 0)
                        .then(|| {
                            view! {
                                <div class="practiced">
                                    <Icon glyph=Glyph::Check />
                                    {t!("learn-practiced", rounds)}
                                </div>
                            }
                        })}
                </div>
            </a>
        </li>
    }
}
