use leptos::prelude::*;

use super::course::{Course, MapButton, use_course};
use super::round::{RoundBoard, RoundTool, RoundWords, use_rounds};
use super::thumbnail::Thumbnail;
use crate::coach::Correctness;
use crate::course::{CourseChapter, Deed, MOST_QUESTIONS, Placement};
use crate::platform::random;
use crate::play::{Notice, PracticeInput};
use crate::text::{msg, names};
use crate::ui::components::{Button, Glyph, Keypad, LinkButton, Look, Page, Screen, Stage, Working};
use crate::ui::context::{t, translate, use_commands, use_status};
use crate::ui::route::Route;
use crate::worker::FindQuestion;

/// A few questions, and then where to start.
#[component]
pub fn PlacementScreen() -> impl IntoView {
    let (course, placement) = (use_course(), RwSignal::new(Placement::default()));
    let answer = move |is_right| {
        placement.write().answer(is_right);
        let placement = placement.get_untracked();
        if placement.question().is_none() {
            let known = placement.known().iter().flat_map(|chapter| chapter.units);
            for &unit in known.filter(|&&unit| !course.mastery(unit).is_passed()) {
                course.note(unit, Deed::Placed);
            }
        }
    };
    let is_asking = Memo::new(move |_| placement.get().question().is_some());
    let outcome =
        move || view! { <PlacementOutcome course chapters=placement.get_untracked().known().len() /> };
    view! {
        <Show when=move || is_asking.get() fallback=outcome>
            <Questions placement on_answer=answer />
        </Show>
    }
}

#[component]
fn Questions(placement: RwSignal<Placement>, #[prop(into)] on_answer: Callback<bool>) -> impl IntoView {
    // Its questions are no drills, and count for nothing in a unit.
    let rounds = use_rounds(|_| ());
    // The question on the board. It lags behind while the next is being found.
    let shown = StoredValue::new(None);
    let ask = move || {
        let placement = placement.get_untracked();
        let Some(technique) = placement.question() else { return };
        let notice = Notice::plain(msg!(
            "placement-question",
            number = placement.answered() + 1,
            most = MOST_QUESTIONS
        ));
        rounds.search.run(FindQuestion { technique, seed: random::seed() }, move |found| {
            shown.set_value(found.is_some().then_some(placement));
            rounds.begin(found, notice);
        });
    };
    ask();
    let go_on = move || {
        if shown.get_value() == Some(placement.get_untracked()) {
            on_answer.run(untrack(|| rounds.correctness()) == Some(Correctness::Right));
        }
        ask();
    };

    let is_judged = Memo::new(move |_| rounds.correctness().is_some());
    use_commands(move |command| {
        match PracticeInput::for_command(command) {
            Some(PracticeInput::Check) if is_judged.get_untracked() => go_on(),
            Some(PracticeInput::Hint) | None => return false,
            Some(_) if is_judged.get_untracked() => {}
            Some(input) => rounds.dispatch(input),
        }
        true
    });
    let inputs = move || {
        view! {
            <div class="inputs">
                <div class="tools">
                    <Button look=Look::Tool icon=Glyph::Forward label=t!("placement-skip") on_press=go_on />
                    <RoundTool rounds input=PracticeInput::Undo icon=Glyph::Undo label=t!("undo") />
                    <RoundTool rounds input=PracticeInput::Check icon=Glyph::Check label=t!("check") />
                </div>
                <Keypad on_press=move |digit| rounds.dispatch(PracticeInput::Toggle(digit)) />
            </div>
        }
    };
    view! {
        <Screen title=t!("placement-title") bar_end=MapButton>
            <Stage board=move || view! { <RoundBoard rounds /> } panel_class="unit-panel">
                <div class="exercise">
                    <RoundWords rounds />
                    <Show when=move || is_judged.get() fallback=inputs>
                        <div class="onward">
                            <Button look=Look::Primary label=t!("course-continue") on_press=go_on />
                        </div>
                    </Show>
                </div>
                <Working task=rounds.search label=t!("practice-searching") />
            </Stage>
        </Screen>
    }
}

#[component]
fn PlacementOutcome(course: Course, chapters: usize) -> impl IntoView {
    use_status().tell(Notice::plain(msg!("placement-known", chapters)));
    let start = course.transcript.read_untracked().first_open();
    let suggestion = start.and_then(|start| Some((start.unit(), CourseChapter::of(start.unit())?)));
    let card = suggestion.map(|(unit, chapter)| {
        view! {
            <div class="up-next">
                <Thumbnail unit />
                <div>
                    <p class="occasion">
                        {t!("placement-start", number = chapter.number(), chapter = names::chapter(chapter))}
                    </p>
                    <h2>{translate(move || names::unit(unit))}</h2>
                    <p class="note">{translate(move || names::unit_summary(unit))}</p>
                </div>
                <Button look=Look::Primary label=t!("course-start") on_press=move || course.follow(start) />
            </div>
        }
    });
    let look = if start.is_some() { Look::Quiet } else { Look::Primary };
    view! {
        <Page title=t!("placement-title") class="placed">
            {card}
            <LinkButton look to=Route::Learn label=t!("course-see-map") />
        </Page>
    }
}
