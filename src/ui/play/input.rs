//! What the keys and buttons do in a game.

use super::Play;
use super::session::Session;
use crate::game::keys::Command;
use crate::game::{Action, Edit, EditKind, Game, Mode, Selection, Toggle, speech};
use crate::grid::{CellSet, Digit};
use crate::ui::app::{Tone, announce, has, tell};
use crate::ui::board;
use crate::ui::kit::{effect, on_mount};

impl Play {
    pub(super) fn obey(self, command: Command) -> bool {
        let mode = self.mode.peek();
        match command {
            Command::NewGame => self.new_game(),
            Command::Pause => self.toggle_pause(),
            Command::Escape if self.session.is_paused() => self.toggle_pause(),
            Command::Escape | Command::Confirm if self.revealed.peek().is_some() => self.start_afresh(),
            Command::Escape if self.coach.is_open() => self.coach.close(),
            _ if self.session.is_paused() || self.revealed.peek().is_some() => return false,
            Command::Digit(digit) if has(Toggle::DigitFirst) && self.cursor.cells().is_empty() => {
                self.pick(digit)
            }
            Command::Digit(digit) => self.enter(self.cursor.cells(), mode, digit),
            Command::Mark(digit) => self.enter(self.targets(), Mode::Pencil, digit),
            Command::Erase | Command::EraseBack | Command::Blank => self.erase(),
            Command::NextMode => self.set_mode(mode.cycled(false, has(Toggle::CenterMarks))),
            Command::PreviousMode => self.set_mode(mode.cycled(true, has(Toggle::CenterMarks))),
            Command::Mode(mode) if Mode::offered(has(Toggle::CenterMarks)).contains(&mode) => {
                self.set_mode(mode)
            }
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Confirm => self.check(),
            Command::Hint => self.advance_hint(),
            Command::FillMarks => self.act(&Action::FillMarks),
            _ => return false,
        }
        true
    }

    pub(super) fn follow_the_settings(self) {
        effect(move || {
            if !has(Toggle::DigitFirst) {
                self.cursor.picked.set(None);
            }
            if !has(Toggle::CenterMarks) && self.mode.peek() == Mode::Center {
                self.mode.set(Mode::Normal);
            }
        });
        // The board can take the focus only once it is shown again.
        effect(move || {
            if !self.session.is_paused() && !self.session.is_solved() {
                on_mount(board::refocus);
            }
        });
    }

    pub(super) fn set_mode(self, mode: Mode) {
        self.mode.set(mode);
        announce(format!("{} mode", mode.name()));
    }

    pub(super) fn press_key(self, digit: Digit) {
        if has(Toggle::DigitFirst) {
            self.pick(digit);
        } else {
            self.enter(self.cursor.cells(), self.mode.peek(), digit);
        }
    }

    fn pick(self, digit: Digit) {
        self.cursor.picked.update(|picked| *picked = Some(digit).filter(|_| *picked != Some(digit)));
        announce(
            self.cursor.picked.peek().map_or("No digit picked".into(), |digit| format!("{digit} picked")),
        );
        self.cursor.selection.update(|selection| *selection = Selection::beside(selection.focus));
    }

    pub(super) fn enter(self, cells: CellSet, mode: Mode, digit: Digit) {
        if cells.is_empty() {
            return tell(Tone::Plain, "Select a cell first.");
        }
        self.act(&Action::Toggle(cells, mode, digit));
    }

    /// In digit-first entry a click leaves nothing selected, so this is then the cell last clicked.
    fn targets(self) -> CellSet {
        let Selection { cells, focus } = self.cursor.selection.peek();
        if cells.is_empty() && self.cursor.picked.peek().is_some() { CellSet::of(focus) } else { cells }
    }

    pub(super) fn erase(self) {
        self.act(&Action::Erase(self.targets(), self.mode.peek()));
    }

    pub(super) fn act(self, action: &Action) {
        let auto_delete = has(Toggle::AutoDelete);
        self.edit("", &|game| game.act(action, auto_delete));
    }

    pub(super) fn undo(self) {
        self.edit("Undone: ", &Game::undo);
    }

    pub(super) fn redo(self) {
        self.edit("Redone: ", &Game::redo);
    }

    pub(super) fn restart(self) {
        self.edit("", &|game| {
            game.set_paused(false);
            game.restart().or(Some(Edit { kind: EditKind::Restart(game.time), changes: Vec::new() }))
        });
    }

    pub(super) fn toggle_pause(self) {
        if self.session.is_solved() {
            return;
        }
        let paused = !self.session.is_paused();
        self.session.change(&mut |game| {
            game.set_paused(paused);
            true
        });
        announce(if paused { "Paused" } else { "Resumed" }.into());
    }

    fn edit(self, prefix: &str, edit: &dyn Fn(&mut Game) -> Option<Edit>) {
        if self.revealed.peek().is_some() {
            return;
        }
        self.session.change(&mut |game| {
            let Some(edit) = edit(game) else { return false };
            let changed: CellSet = edit.changes.iter().map(|change| change.cell).collect();
            let clashes = || game.board().grid().clashing_cells().intersects(changed);
            let conflict =
                if edit.changes_a_digit() && has(Toggle::Conflicts) && clashes() { ", conflict" } else { "" };
            announce([prefix, &speech::edit_summary(&edit), conflict].concat());
            self.coach.close();
            true
        });
        Session::ask_to_persist();
    }
}
