//! The catalog of techniques, and a lesson on each.

use super::home::caption;
use crate::coach::{Chapter, Example, Lesson, Topic};
use crate::explain::explanation::Drawing;
use crate::game::Board;
use crate::game::scene::Scene;
use crate::grid::Grid;
use crate::logic::Technique;
use crate::platform::{self, dom};
use crate::ui::app::{Tone, app, go, read_library, tell};
use crate::ui::board;
use crate::ui::controls::{level_name, row};
use crate::ui::explanation::{legend, passage};
use crate::ui::frame::{self, Bar};
use crate::ui::kit::{
    Button, Shared, State, View, effect, group, heading, icon, link, list, live, nothing, on_mount,
    paragraph, showing, span, words,
};
use crate::ui::route::Route;
use crate::ui::task::Task;
use crate::worker;

pub fn catalog() -> View {
    let (task, chapters) = (Task::new(), State::new(Vec::new()));
    task.run(worker::Catalog(), move |catalog| chapters.set(catalog));
    // Coming back from a lesson leads to its place in the list.
    effect(move || {
        if let (false, Some(technique)) = (chapters.with(Vec::is_empty), app().last_lesson.peek()) {
            let link = format!("a[href='{}']", Route::Lesson(technique));
            on_mount(move || _ = dom::find(&link).map(|link| link.focus()));
        }
    });
    let sections = vec![
        paragraph(
            "lead",
            "Every technique that the hints use, from the simplest. Read one, then practice it.",
        ),
        task.indicator("Loading", || ()),
        live(move || group("chapters", chapters.get().iter().map(chapter).collect())),
    ];
    frame::page("Learn", "page wide", sections)
}

fn chapter(chapter: &Chapter) -> View {
    let topics = list("topics", chapter.topics.iter().map(topic).collect());
    group("stack", vec![heading(&chapter.name), paragraph("note", &chapter.summary), topics])
}

fn topic(topic: &Topic) -> View {
    let progress = match read_library(|library| library.practiced(topic.technique)) {
        0 => nothing(),
        rounds => group("practiced", vec![icon("check"), words(&format!("{rounds} right"))]),
    };
    let facts = group("facts", vec![span("note", words(&difficulty(topic))), progress]);
    link("card", &Route::Lesson(topic.technique), vec![caption(&topic.name, &topic.summary), facts])
}

fn difficulty(topic: &Topic) -> String {
    format!("{} · {}", level_name(Some(topic.rating.level())), topic.rating)
}

/// An example's position, with its candidates where the reasoning needs them.
pub fn scene_of(example: Option<&Example>) -> Scene {
    Scene::of(example.map_or(Board::new(Grid::EMPTY), |example| {
        let candidates = if example.needs_candidates { &example.scene.candidates[..] } else { &[] };
        board::worked(&example.scene.givens, &example.scene.grid, candidates)
    }))
}

pub fn lesson(technique: Technique) -> View {
    let (task, lesson) = (Task::new(), State::new(None::<Lesson>));
    let drawing = State::new(Drawing::default());
    let fetch = move |seed| {
        task.run(worker::Lesson(technique, seed), move |found| match &found {
            Some(Lesson { topic, .. }) => {
                tell(Tone::Plain, &format!("{} · {}", topic.family, difficulty(topic)));
                lesson.set(found);
            }
            None => tell(Tone::Warning, "No example turned up this time."),
        });
    };
    fetch(0);
    app().last_lesson.set(Some(technique));
    let reading = move |lesson: Lesson| {
        let example = vec![
            heading("In this example"),
            passage(lesson.example.explanation.reasoning, drawing),
            legend(drawing),
        ];
        let paragraphs = lesson.paragraphs.iter().map(|text| paragraph("", text));
        group(
            "stack",
            [paragraph("summary", &lesson.topic.summary)]
                .into_iter()
                .chain(paragraphs)
                .chain([group("example", example)])
                .collect(),
        )
    };
    let reading = showing(move || lesson.get(), move |lesson| lesson.map_or_else(nothing, reading));
    let actions = vec![
        Button::new("Practice", move || go(Route::Practice(technique))).primary(),
        Button::new("Another", move || fetch(platform::random())),
        Button::new("All lessons", || go(Route::Learn)).quiet(),
    ];
    let scene = move || lesson.with(|lesson| scene_of(lesson.as_ref().map(|lesson| &lesson.example)));
    let panel = vec![reading, row("actions", actions), task.indicator("Finding an example", || ())];
    let stage = frame::stage(board::display(scene, drawing), "panel lesson", panel);
    frame::screen(Shared::new(move || technique.name().into()), Bar::default(), stage)
}
