use leptos::prelude::*;

use super::course::{MapButton, use_course};
use super::thumbnail::Thumbnail;
use crate::coach::Lesson;
use crate::course::{Assignment, CourseChapter, Deed, Sketch, Unit};
use crate::game::Board;
use crate::game::scene::Scene;
use crate::generate::is_quick_to_find;
use crate::grid::Grid;
use crate::platform::random;
use crate::play::{Notice, PassageWalk, WalkStep};
use crate::text::{Message, msg, names, titles};
use crate::ui::board::SudokuBoard;
use crate::ui::components::{Button, Legend, Look, Reasoning, Screen, Stage, Working};
use crate::ui::context::{t, translate, use_status};
use crate::ui::hooks::{use_task, use_walk};
use crate::worker::FindLesson;

#[derive(Clone, Copy, PartialEq, Eq)]
enum LessonPart {
    Idea,
    Spotting,
}

/// A unit's lesson, in frames on an example's board: first the idea, and then how to spot it.
#[component]
pub fn LessonScreen(unit: Unit) -> impl IntoView {
    let (course, status, task) = (use_course(), use_status(), use_task());
    let (lesson, part) = (RwSignal::new(None::<Lesson>), RwSignal::new(LessonPart::Idea));
    let open = move |opened| {
        part.set(opened);
        status.tell(Notice::plain(whereabouts(unit, opened)));
    };
    let fetch = move |seed| {
        task.run(FindLesson { unit, seed }, move |found| match found {
            None => status.tell(Notice::warning(msg!("lesson-no-example"))),
            found => {
                lesson.set(found);
                open(part.get_untracked());
            }
        });
    };
    // The first example is the plain one that the thumbnail shows.
    fetch(Sketch::stored(unit).map_or(0, |(seed, _)| seed));

    let section = Memo::new(move |_| {
        lesson.get().map(|lesson| if part.get() == LessonPart::Idea { lesson.idea } else { lesson.spotting })
    });
    let walk = use_walk(move || section.get().map(|section| section.frames));
    Effect::new(move || {
        if let Some(section) = section.get() {
            status.announce(PassageWalk::new(section.frames).current().text.clone());
        }
    });
    let scene = move || {
        let board = section.read().as_ref().map_or_else(|| Board::new(Grid::EMPTY), |it| it.board.clone());
        Scene { drawing: walk.drawing(), ..Scene::of(board) }
    };
    let is_at_end =
        move |of| lesson.read().is_some() && part.get() == of && !walk.place.read().can_take(WalkStep::Next);
    let other_part =
        move || if part.get() == LessonPart::Idea { LessonPart::Spotting } else { LessonPart::Idea };
    let practice = move || {
        if !course.mastery(unit).has_read {
            course.note(unit, Deed::Read);
        }
        course.follow(Some(Assignment::Drills(unit)));
    };
    view! {
        <Screen title=names::unit(unit) bar_end=MapButton>
            <Stage board=move || view! { <SudokuBoard scene /> } panel_class="unit-panel lesson">
                // The worker brings the lesson's words with its first reply.
                <div class="frame">
                    <Show when=move || lesson.read().is_some()>
                        <Reasoning walk />
                        <Legend walk />
                    </Show>
                    <Working task label=t!("lesson-searching") />
                </div>
                <div class="onward">
                    <Button
                        label=translate(move || part_name(unit, other_part()))
                        on_press=move || open(other_part())
                        class:primary=move || is_at_end(LessonPart::Idea)
                    />
                    <Button
                        label=t!("lesson-practice")
                        on_press=practice
                        class:primary=move || is_at_end(LessonPart::Spotting)
                    />
                    <Button
                        look=Look::Quiet
                        label=t!("lesson-another")
                        on_press=move || fetch(random::seed())
                    />
                </div>
                <UnitOutline unit part />
            </Stage>
        </Screen>
    }
}

/// The steps of a unit, for a screen that has room to show them.
#[component]
fn UnitOutline(unit: Unit, part: RwSignal<LessonPart>) -> impl IntoView {
    let step = move |of| {
        view! {
            <li aria-current=move || {
                (part.get() == of).then_some("step")
            }>{translate(move || part_name(unit, of))}</li>
        }
    };
    let has_puzzle = is_quick_to_find(unit.puzzle_technique());
    view! {
        <div class="unit-outline">
            <Thumbnail unit />
            <ol>
                {[LessonPart::Idea, LessonPart::Spotting].map(step).collect_view()}
                <li>{t!("lesson-drills")}</li>
                {has_puzzle.then(|| view! { <li>{t!("practice-whole-puzzle")}</li> })}
            </ol>
        </div>
    }
}

fn part_name(unit: Unit, part: LessonPart) -> Message {
    match (part, unit) {
        (LessonPart::Idea, _) => msg!("lesson-idea"),
        (LessonPart::Spotting, Unit::PencilMarks) => msg!("lesson-using-marks"),
        (LessonPart::Spotting, Unit::Technique(_)) => msg!("lesson-spotting"),
    }
}

/// Where this part stands in the course, or else in the reference.
fn whereabouts(unit: Unit, part: LessonPart) -> Message {
    let (section, technique) = (part_name(unit, part), unit.puzzle_technique());
    match CourseChapter::of(unit) {
        Some(chapter) => {
            msg!("lesson-in-course", number = chapter.number(), chapter = names::chapter(chapter), section)
        }
        None => {
            let (family, difficulty) = (names::family(technique.family()), titles::difficulty(technique));
            msg!("lesson-in-reference", family, difficulty, section)
        }
    }
}
