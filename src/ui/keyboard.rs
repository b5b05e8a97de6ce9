//! Hands key presses to the screen, unless a dialog or a control has a better claim.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::KeyboardEvent;

use super::app::app;
use super::dialogs;
use super::kit::{Shared, listen};
use crate::game::Toggle;
use crate::game::keys::{Command, KeyPress};
use crate::platform::dom::target_within;

/// `handle` says whether it had a use for the command.
pub fn on_command(handle: impl Fn(Command) -> bool + 'static) {
    listen_for_commands(Shared::taking(handle));
}

fn listen_for_commands(handle: Shared<bool, Command>) {
    let shift_went_up = Rc::new(Cell::new(false));
    let last_release = shift_went_up.clone();
    listen("keyup", move |event: KeyboardEvent| last_release.set(event.key() == "Shift"));
    listen("keydown", move |event: KeyboardEvent| {
        let (key, code) = (event.key(), event.code());
        let press = KeyPress {
            key: &key,
            code: &code,
            shift: event.shift_key(),
            control: event.ctrl_key() || event.meta_key(),
            alt: event.alt_key(),
            numpad_is_numeric: shift_went_up.take() || event.get_modifier_state("NumLock"),
        };
        let command = press.command(app().settings.peek().has(Toggle::LetterKeys));
        if command.is_some_and(|command| !is_claimed(&event, command) && handle.call(command)) {
            event.prevent_default();
        }
    });
}

fn is_claimed(event: &KeyboardEvent, command: Command) -> bool {
    let claimants = match command {
        Command::NextMode | Command::PreviousMode => "textarea, button, [type=checkbox], [type=file]",
        Command::Confirm => "textarea, button, a, [type=file]",
        Command::Move(_) | Command::Extend(_) => "textarea, input, [tabindex='0']:not([role=gridcell])",
        _ => "textarea",
    };
    // A held digit would flicker in and out.
    let is_held = event.repeat() && matches!(command, Command::Digit(_) | Command::Mark(_) | Command::Pause);
    is_held || event.default_prevented() || dialogs::is_open() || target_within(event, claimants).is_some()
}
