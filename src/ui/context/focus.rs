//! Where the keyboard's focus belongs.

use leptos::html;
use leptos::prelude::*;

use crate::game::Cursor;
use crate::platform::dom;

/// A screen's hold on its `<SudokuBoard>`: the cursor, and a way to give it the focus.
#[derive(Clone, Copy, PartialEq)]
pub struct BoardHandle {
    cursor: RwSignal<Cursor>,
    wants_focus: RwSignal<bool>,
}

impl BoardHandle {
    pub fn new() -> Self {
        Self { cursor: RwSignal::default(), wants_focus: RwSignal::new(false) }
    }

    /// With the first cell selected and focused, ready for typing.
    pub fn ready() -> Self {
        Self { cursor: RwSignal::new(Cursor::on_first_cell()), wants_focus: RwSignal::new(true) }
    }

    pub fn cursor(self) -> Cursor {
        self.cursor.get()
    }

    /// Wakes the board only if the cursor really changes.
    pub fn with_cursor<T>(self, change: impl FnOnce(&mut Cursor) -> T) -> T {
        let mut cursor = self.cursor.get_untracked();
        let result = change(&mut cursor);
        if cursor != self.cursor.get_untracked() {
            self.cursor.set(cursor);
        }
        result
    }

    /// Has the cursor's cell take the focus, once the document is up to date.
    pub fn focus(self) {
        self.wants_focus.set(true);
    }

    /// For the board itself. It notifies at each call of `focus`.
    pub fn wants_focus(self) -> bool {
        self.wants_focus.get()
    }
}

#[derive(Clone, Copy)]
pub struct FocusContext {
    /// The current screen's `<main>`.
    pub main: NodeRef<html::Main>,
    /// The open dialog's button that closes it.
    pub dialog_button: NodeRef<html::Button>,
    /// The board that keys go to: the one last shown or focused.
    pub board: StoredValue<Option<BoardHandle>>,
}

pub fn use_focus() -> FocusContext {
    expect_context()
}

impl FocusContext {
    pub(super) fn new() -> Self {
        Self { main: NodeRef::new(), dialog_button: NodeRef::new(), board: StoredValue::new(None) }
    }

    pub fn focus_main(self) {
        if let Some(main) = self.main.get_untracked() {
            dom::focus(&main);
        }
    }

    /// A control that goes while it has the focus would leave the keyboard nowhere.
    pub fn rescue(self) {
        if !dom::is_focus_lost() {
            return;
        }
        let is_in_use = |board: &BoardHandle| {
            let selection = board.cursor.get_untracked().selection;
            selection.cells.contains(selection.focus)
        };
        if let Some(button) = self.dialog_button.get_untracked().filter(|button| button.is_connected()) {
            dom::focus(&button);
        } else if let Some(board) = self.board.get_value().filter(is_in_use) {
            board.focus();
        } else {
            self.focus_main();
        }
    }
}
