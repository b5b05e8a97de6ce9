//! A passage of reasoning, which can be walked link by link and branch by branch.

use super::controls::row;
use super::kit::{Button, Element, State, View, effect, group, span, text, when, words};
use crate::explain::explanation::{Drawing, Passage};
use crate::game::speech::count;
use crate::platform::dom;

/// Shows the words, and keeps `drawing` in step with them.
pub fn passage(root: Passage, drawing: State<Drawing>) -> View {
    let has_parts = !root.parts.is_empty();
    let root = State::new(root);
    let path: State<Vec<usize>> = State::default();
    let current = move || part(root, &path.get());
    effect(move || drawing.set(current().drawing));

    let place = move || path.get().last().copied();
    let siblings = move || path.get().split_last().map_or(0, |(_, parent)| part(root, parent).parts);
    let walk = move |change: &dyn Fn(&mut Vec<usize>)| {
        path.update(change);
        super::app::announce(current().text);
    };
    let step = move |by: isize| {
        walk(&|path| path.last_mut().into_iter().for_each(|last| *last = last.saturating_add_signed(by)))
    };
    let open = move || {
        walk(&|path| path.push(0));
        dom::focus(".walk:focus-within .forward");
    };
    let trail = move || {
        let numbers: Vec<String> = path.get().iter().map(|place| (place + 1).to_string()).collect();
        if numbers.is_empty() {
            count(current().parts, "part")
        } else {
            format!("{} of {}", numbers.join("."), siblings())
        }
    };
    let controls = move || {
        let forward = move || if place().is_some() { step(1) } else { open() };
        let buttons = vec![
            Button::symbol("Previous link", "back", move || step(-1))
                .disabled(move || place().unwrap_or(0) == 0),
            Button::symbol("Next link", "forward", forward)
                .class("symbol forward")
                .disabled(move || place().is_some_and(|place| place + 1 >= siblings())),
            Button::new("Open", open).class("button small").disabled(move || current().parts == 0),
            Button::new("Up", move || walk(&|path| _ = path.pop()))
                .class("button small")
                .disabled(move || place().is_none()),
        ];
        group("walk", vec![span("trail", text(trail)), row("actions", buttons)])
    };
    group("passage", vec![prose(vec![text(move || current().text)]), when(move || has_parts, controls)])
}

/// Text that may have to scroll, and so can take the focus.
pub fn prose(content: Vec<View>) -> View {
    let prose = Element::new("div", "prose").set("tabindex", "0");
    prose.set("role", "group").set("aria-label", "Explanation").holding(content)
}

/// What the rings and arrows stand for, where the drawing has any.
pub fn legend(drawing: State<Drawing>) -> View {
    let entries = || {
        vec![span("strong", words("if not this, then that")), span("weak", words("if this, then not that"))]
    };
    when(move || drawing.with(|drawing| !drawing.links.is_empty()), move || group("legend", entries()))
}

struct Part {
    text: String,
    drawing: Drawing,
    parts: usize,
}

fn part(root: State<Passage>, path: &[usize]) -> Part {
    root.peek_with(|root| {
        let passage = path.iter().fold(root, |passage, &place| passage.parts.get(place).unwrap_or(passage));
        Part { text: passage.text.clone(), drawing: passage.drawing.clone(), parts: passage.parts.len() }
    })
}
