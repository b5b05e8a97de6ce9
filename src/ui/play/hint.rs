//! Hints, one stage at a time: where to look, why, and then the move.

use super::Play;
use crate::coach::{Hint, Mistake};
use crate::explain::explanation::{Drawing, Passage};
use crate::game::{Action, Mode};
use crate::grid::{Candidate, DigitSet};
use crate::ui::app::{Tone, announce, tell};
use crate::ui::controls::row;
use crate::ui::explanation::{legend, passage};
use crate::ui::kit::{
    Button, Shared, State, View, group, heading, live, named_group, nothing, showing, span, text, text_link,
    when,
};
use crate::ui::route::Route;
use crate::ui::task::Task;
use crate::worker;

#[derive(Clone, Copy)]
pub struct Coach {
    task: Task,
    hint: State<Option<Hint>>,
    /// Whether the reasoning is shown, or only where to look.
    explained: State<bool>,
    /// Presses that came while the hint was still being found.
    presses: State<u8>,
    /// The mistake is only marks that a digit, since corrected, took with it. No move needs taking back.
    is_slip: State<bool>,
    pub drawing: State<Drawing>,
}

/// One stage of a hint.
struct Stage<'a> {
    title: &'a str,
    passage: &'a Passage,
    next: &'static str,
}

impl Coach {
    pub fn new() -> Self {
        Self {
            task: Task::new(),
            hint: State::new(None),
            explained: State::new(false),
            presses: State::new(0),
            is_slip: State::new(false),
            drawing: State::default(),
        }
    }

    pub fn is_open(self) -> bool {
        self.task.is_busy() || self.hint.with(Option::is_some)
    }

    pub fn close(self) {
        self.task.cancel();
        if self.hint.peek_with(Option::is_some) {
            self.hint.set(None);
            self.drawing.set(Drawing::default());
        }
    }

    /// The candidates that the hint speaks of, for a player whose marks differ or who keeps none.
    pub fn candidates(self) -> Option<Vec<DigitSet>> {
        self.hint.with(|hint| match hint {
            Some(Hint::Step(example)) if example.needs_candidates => Some(example.scene.candidates.clone()),
            _ => None,
        })
    }

    fn stage<T: Default>(self, read: impl FnOnce(Stage) -> T) -> T {
        self.hint.with(|hint| {
            let (title, passage, next) = match hint {
                Some(Hint::Step(step)) if self.explained.get() => {
                    (&*step.explanation.title, &step.explanation.reasoning, "Apply")
                }
                Some(Hint::Step(step)) => (&*step.explanation.title, &step.explanation.pointer, "Explain"),
                Some(Hint::Choice { passage, .. }) => ("A free choice", passage, "Apply"),
                Some(Hint::Mistake(mistake)) if self.is_slip.get() => {
                    ("Missing marks", &mistake.passage, "Refill")
                }
                Some(Hint::Mistake(mistake)) => ("A mistake", &mistake.passage, "Go back"),
                _ => return T::default(),
            };
            read(Stage { title, passage, next })
        })
    }

    fn speak(self) {
        announce(self.stage(|stage| format!("{}. {}", stage.title, stage.passage.text)));
    }
}

impl Play {
    pub(super) fn advance_hint(self) {
        let coach = self.coach;
        if !self.session.with(|game| game.is_running()) {
            return;
        }
        match coach.hint.peek() {
            None if coach.task.is_busy() => coach.presses.set((coach.presses.peek() + 1).min(2)),
            Some(Hint::Step(_)) if !coach.explained.peek() => {
                coach.explained.set(true);
                coach.speak();
            }
            Some(Hint::Step(step)) => {
                self.apply(step.explanation.placements, step.explanation.eliminations, step.scene.candidates)
            }
            Some(Hint::Choice { placement, .. }) => self.apply(vec![placement], Vec::new(), Vec::new()),
            Some(Hint::Mistake(mistake)) if coach.is_slip.peek() => self.act(&mend(&mistake)),
            Some(Hint::Mistake(mistake)) => self.go_back(mend(&mistake)),
            _ => self.ask_for_hint(),
        }
    }

    fn ask_for_hint(self) {
        let coach = self.coach;
        let job = self.session.with(|game| worker::Hint(game.board().clone(), game.history.ruled_out()));
        coach.presses.set(0);
        coach.task.run(job, move |hint| {
            match &hint {
                Hint::Solved => return,
                Hint::Stuck(reason) => return tell(Tone::Warning, reason),
                Hint::Mistake(mistake) => {
                    self.wrong.set(mistake.wrong.iter().map(|entry| entry.cell).collect());
                    let struck = self.session.with(|game| game.history.struck());
                    let was_struck = |mark: &Candidate| struck[mark.cell.index()].contains(mark.digit);
                    coach.is_slip.set(mistake.wrong.is_empty() && !mistake.missing.iter().any(was_struck));
                    // Going back is never done unseen.
                    coach.presses.set(0);
                }
                Hint::Step(_) | Hint::Choice { .. } => {}
            }
            self.session.count_hint();
            coach.explained.set(false);
            coach.hint.set(Some(hint));
            coach.speak();
            (0..coach.presses.peek()).for_each(|_| self.advance_hint());
        });
    }

    fn apply(self, placements: Vec<Candidate>, eliminations: Vec<Candidate>, marks: Vec<DigitSet>) {
        self.act(&Action::Hint { placements, eliminations, marks });
    }

    /// Corrects a mistake where it stands, without giving away an answer.
    fn mend_button(self) -> View {
        self.coach.hint.with(|hint| {
            let Some(Hint::Mistake(mistake)) = hint else { return nothing() };
            let (label, mend) = (
                if mistake.wrong.is_empty() { "Just refill those cells" } else { "Just erase them" },
                mend(mistake),
            );
            row("actions", vec![Button::new(label, move || self.act(&mend)).class("button small")])
        })
    }

    pub(super) fn hint_panel(self) -> View {
        let coach = self.coach;
        let card = move || {
            let title = live(move || heading(&coach.stage(|stage| stage.title.to_owned())));
            let close = Button::symbol("Close the hint", "close", move || coach.close());
            let words = showing(
                move || coach.stage(|stage| stage.passage.clone()),
                move |shown| passage(shown, coach.drawing),
            );
            let lesson = move || {
                coach.hint.with(|hint| match hint {
                    Some(Hint::Step(step)) => {
                        text_link("", &Route::Lesson(step.explanation.technique), "Lesson")
                    }
                    _ => nothing(),
                })
            };
            let label = span("label", text(move || coach.stage(|stage| stage.next.to_owned())));
            let next = Button::holding(vec![label], Shared::new(move || self.advance_hint()));
            let top =
                vec![title, live(lesson), row("actions", vec![next.class("button primary small"), close])];
            let mend = when(move || !coach.is_slip.get(), move || live(move || self.mend_button()));
            named_group("hint", "Coach", vec![group("top", top), words, mend, legend(coach.drawing)])
        };
        let working = coach.task.indicator("Looking for the simplest step", || ());
        group("coach", vec![working, when(move || coach.hint.with(Option::is_some), card)])
    }
}

fn mend(mistake: &Mistake) -> Action {
    let cells = |candidates: &[Candidate]| candidates.iter().map(|candidate| candidate.cell).collect();
    if mistake.wrong.is_empty() {
        Action::Refill(cells(&mistake.missing))
    } else {
        Action::Erase(cells(&mistake.wrong), Mode::Normal)
    }
}
