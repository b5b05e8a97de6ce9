use leptos::prelude::*;

use crate::coach::Example;
use crate::game::Board;
use crate::game::scene::Scene;
use crate::grid::Grid;
use crate::logic::Technique;
use crate::platform::random;
use crate::play::Notice;
use crate::text::{msg, names, titles};
use crate::ui::board::SudokuBoard;
use crate::ui::components::{Button, Legend, Look, Reasoning, Screen, Stage, Working};
use crate::ui::context::{t, translate, use_language, use_router, use_status};
use crate::ui::hooks::{use_focus_on_mount, use_task, use_walk};
use crate::ui::route::Route;
use crate::worker::FindExample;

/// A technique's lesson, beside a worked example.
#[component]
pub fn LessonScreen(technique: Technique) -> impl IntoView {
    let (router, status, language, task) = (use_router(), use_status(), use_language(), use_task());
    let example = RwSignal::new(None::<Example>);
    let fetch = move |seed| {
        task.run(FindExample { technique, seed }, move |found| {
            if found.is_none() {
                return status.tell(Notice::warning(msg!("lesson-no-example")));
            }
            let (family, difficulty) = (names::family(technique.family()), titles::difficulty(technique));
            status.tell(Notice::plain(msg!("lesson-facts", family, difficulty)));
            example.set(found);
        });
    };
    fetch(0);

    let walk = use_walk(move || Some(example.read().as_ref()?.explanation.reasoning.clone()));
    let scene = move || {
        let board = example.read().as_ref().map_or_else(|| Board::new(Grid::EMPTY), Example::board);
        Scene { drawing: walk.drawing(), ..Scene::of(board) }
    };
    let paragraphs = move || {
        language
            .paragraphs(&names::lesson(technique))
            .into_iter()
            .map(|text| view! { <p>{text}</p> })
            .collect_view()
    };
    // The keys scroll whatever has the focus.
    let panel_ref = use_focus_on_mount();
    view! {
        <Screen title=names::technique(technique)>
            <Stage board=move || view! { <SudokuBoard scene /> } panel_class="lesson" panel_ref>
                <div class="stack">
                    <p class="summary">{translate(move || names::technique_summary(technique))}</p>
                    // The worker brings the lesson's words with its first reply.
                    <Show when=move || {
                        example.read().is_some()
                    }>
                        {paragraphs} <div class="example">
                            <h2>{t!("lesson-example")}</h2>
                            <Reasoning walk />
                            <Legend walk />
                        </div>
                    </Show>
                </div>
                <div class="actions">
                    <Button
                        look=Look::Primary
                        label=t!("lesson-practice")
                        on_press=move || router.go(Route::Practice(technique))
                    />
                    <Button label=t!("another") on_press=move || fetch(random::seed()) />
                    <Button
                        look=Look::Quiet
                        label=t!("lesson-all")
                        on_press=move || router.go(Route::Learn)
                    />
                </div>
                <Working task label=t!("lesson-searching") />
            </Stage>
        </Screen>
    }
}
