//! Logic's steps so far, as a plot and as a list.

use super::Watch;
use crate::platform::dom;
use crate::ui::controls::rating_words;
use crate::ui::kit::{Button, Shared, State, View, effect, group, list, live, markup, span, text, words};
use crate::ui::task::Task;
use crate::watch::Deduction;

impl Watch {
    pub(super) fn path(self) -> View {
        let rated = rating_words(Task::in_background(), self.givens.peek());
        let steps = State::derived(move || {
            self.frame.with(|frame| frame.as_ref().map(|it| it.deductions.clone()).unwrap_or_default())
        });
        let entry = move |(place, deduction): (usize, Deduction)| {
            let step = place as u64 + 1;
            let parts = [
                ("title", deduction.title),
                ("note", deduction.summary),
                ("rating", deduction.rating.to_string()),
            ];
            let open = move || {
                self.playing.set(false);
                self.seek(step);
            };
            let button = Button::holding(
                parts.map(|(class, part)| span(class, words(&part))).into(),
                Shared::new(open),
            );
            button.class("entry").pressed(move || self.step() == step).view()
        };
        effect(move || {
            if self.playing.get() && self.step() > 0 {
                dom::find(".steps").inspect(|list| list.set_scroll_top(list.scroll_height()));
            }
        });
        let sections = vec![
            span("note", text(move || rated.get())),
            live(move || steps.with(|steps| plot(steps, self.step()))),
            live(move || list("steps", steps.get().into_iter().enumerate().map(entry).collect())),
        ];
        group("path", sections)
    }
}

/// A bar for each step, as high as it is hard.
fn plot(steps: &[Deduction], current: u64) -> View {
    let top = steps.iter().map(|step| step.rating.tenths()).max().unwrap_or(0).max(40);
    let mut svg = format!(
        "<svg viewBox='0 0 {} {top}' preserveAspectRatio=none role=img aria-label='Difficulty along the path'>",
        steps.len().max(40) * 5
    );
    for (place, step) in steps.iter().enumerate() {
        let (height, class) = (step.rating.tenths(), if place as u64 + 1 == current { "now" } else { "" });
        svg +=
            &format!("<rect class='{class}' x={} y={} width=4 height={height} />", place * 5, top - height);
    }
    markup("plot", svg + "</svg>")
}
