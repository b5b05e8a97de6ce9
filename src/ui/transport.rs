//! Play, pause and stepping, for anything that runs like a film.

use super::controls::{tool, tools};
use super::keyboard;
use super::kit::{Button, Shared, State, View, icon, live, span, text};
use crate::game::keys::Command;

pub struct Transport {
    pub playing: State<bool>,
    pub at_start: Shared<bool>,
    pub at_end: Shared<bool>,
    /// Moves by so many steps. The least and greatest values mean the start and the end.
    pub jump: Shared<(), isize>,
}

impl Transport {
    pub fn view(self) -> View {
        let Self { playing, at_start, at_end, jump } = self;
        let stepper = |label, symbol, by: isize| {
            let (jump, limit) = (jump.clone(), if by < 0 { at_start.clone() } else { at_end.clone() });
            let step = move || {
                playing.set(false);
                jump.call(by);
            };
            tool(label, symbol, step).disabled(move || limit.run())
        };
        let (ended, rewind) = (at_end.clone(), jump.clone());
        let toggle: Shared<()> = Shared::new(move || {
            if !playing.peek() && ended.run() {
                rewind.call(isize::MIN);
            }
            playing.set(!playing.peek());
        });
        let on_key = toggle.clone();
        keyboard::on_command(move |command| {
            matches!(command, Command::NextMode | Command::Pause).then(|| on_key.run()).is_some()
        });
        let face = vec![
            live(move || icon(if playing.get() { "pause" } else { "play" })),
            span("label", text(move || if playing.get() { "Pause" } else { "Play" }.into())),
        ];
        tools(vec![
            stepper("Start", "first", isize::MIN).called("Back to the start"),
            stepper("Back", "back", -1).called("Step back"),
            Button::holding(face, toggle).class("tool primary"),
            stepper("Step", "forward", 1),
            stepper("End", "last", isize::MAX).called("Skip to the end"),
        ])
    }
}
