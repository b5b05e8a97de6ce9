//! Play, pause and stepping, for anything that runs like a film.

use std::sync::Arc;

use super::controls::{tool, tools};
use super::keyboard;
use super::kit::{Button, Shared, icon, live, span, text};
use super::state::State;
use super::view::View;
use crate::game::keys::Command;

pub struct Transport {
    pub playing: State<bool>,
    pub at_start: Shared<bool>,
    pub at_end: Shared<bool>,
    /// Moves by so many steps. The least and greatest values mean the start and the end.
    pub jump: Arc<dyn Fn(isize) + Send + Sync>,
}

impl Transport {
    pub fn view(self) -> View {
        let Self { playing, at_start, at_end, jump } = self;
        let stepper = |label, symbol, by: isize| {
            let (jump, limit) = (jump.clone(), if by < 0 { at_start.clone() } else { at_end.clone() });
            let step = move || {
                playing.set(false);
                jump(by);
            };
            tool(label, symbol, step).disabled(move || limit())
        };
        let (ended, rewind) = (at_end.clone(), jump.clone());
        let toggle: Shared<()> = Arc::new(move || {
            if !playing.peek() && ended() {
                rewind(isize::MIN);
            }
            playing.set(!playing.peek());
        });
        let on_key = toggle.clone();
        keyboard::on_command(move |command| {
            matches!(command, Command::NextMode | Command::Pause).then(&*on_key).is_some()
        });
        let face = vec![
            live(move || icon(if playing.get() { "pause" } else { "play" })),
            span("label", text(move || if playing.get() { "Pause" } else { "Play" }.into())),
        ];
        tools(vec![
            stepper("Start", "first", isize::MIN).named(|| "Back to the start".into()),
            stepper("Back", "back", -1).named(|| "Step back".into()),
            Button::holding(face, toggle).class("tool primary"),
            stepper("Step", "forward", 1),
            stepper("End", "last", isize::MAX).named(|| "Skip to the end".into()),
        ])
    }
}
