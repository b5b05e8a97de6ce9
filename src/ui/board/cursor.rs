//! The selection on a board, and the keys that move it.

use web_sys::Event;

use crate::game::keys::Command;
use crate::game::{Board, Motion, Selection, speech};
use crate::grid::{Cell, CellSet, Digit};
use crate::platform::dom;
use crate::ui::app::announce;
use crate::ui::kit::{Button, Shared, State, View, icon, live, on_mount, span};

#[derive(Clone, Copy)]
pub struct Cursor {
    pub selection: State<Selection>,
    /// A plain click adds to the selection.
    pub adding: State<bool>,
    /// The digit that a click enters, in digit-first entry.
    pub picked: State<Option<Digit>>,
}

pub fn cell_of(event: &Event) -> Option<Cell> {
    Cell::all().nth(dom::target_within(event, "[data-cell]")?.get_attribute("data-cell")?.parse().ok()?)
}

impl Cursor {
    pub fn new() -> Self {
        Self { selection: State::new(Selection::NONE), adding: State::new(false), picked: State::new(None) }
    }

    /// With the first cell selected and focused, ready for typing.
    pub fn ready() -> Self {
        let cursor = Self::new();
        cursor.selection.set(Selection::of(Selection::NONE.focus));
        on_mount(super::refocus);
        cursor
    }

    pub fn cells(self) -> CellSet {
        self.selection.peek().cells
    }

    pub fn select(self, selection: Selection) {
        self.selection.set(selection);
        dom::focus(&format!("[data-cell='{}']", selection.focus.index()));
    }

    pub fn step(self, motion: Motion, board: &Board) {
        self.select(self.selection.peek().moved(motion, false, board));
    }

    pub(super) fn obey(self, command: Command, board: &Board) -> bool {
        if dom::find(".hidden .board").is_some() {
            return false;
        }
        let selection = self.selection.peek();
        let house = |kind| selection.focus.house(kind);
        match command {
            Command::Move(motion) => self.step(motion, board),
            Command::Extend(motion) => self.select(selection.moved(motion, true, board)),
            Command::SelectAll => self.select(Selection { cells: CellSet::ALL, ..selection }),
            Command::Read(kind) => announce(speech::house_contents(&board.grid(), house(kind))),
            Command::ReadMissing(kind) => announce(speech::house_needs(&board.grid(), house(kind))),
            Command::Escape => {
                self.selection.set(Selection::beside(selection.focus));
                self.adding.set(false);
                self.picked.set(None);
            }
            _ => return false,
        }
        true
    }

    /// Tab and screen readers move the focus without a click or an arrow key.
    pub(super) fn follow_focus(self, event: &Event) {
        let selection = self.selection.peek();
        let is_idle = selection.cells.is_empty() && self.picked.peek().is_none();
        if let Some(cell) = cell_of(event).filter(|&cell| cell != selection.focus || is_idle) {
            self.selection.set(Selection::of(cell));
        }
    }

    /// Lit while several cells are selected. Pressing it makes plain clicks add to the selection.
    pub fn indicator(self) -> View {
        let count = move || self.selection.get().cells.len();
        let toggle = move || self.adding.set(!self.adding.peek());
        let name = move || match count() {
            0 | 1 => "Select several cells".into(),
            count => format!("Select several cells: {count} selected"),
        };
        let several = State::derived(move || count() > 1);
        let lamp = live(move || span(if several.get() { "lamp lit" } else { "lamp" }, icon("several")));
        let button = Button::holding(vec![lamp], Shared::new(toggle)).class("symbol");
        button.named(name).pressed(move || self.adding.get()).view()
    }
}
