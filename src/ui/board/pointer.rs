//! Clicks, taps and drags on a board.

use web_sys::{Event, PointerEvent};

use super::cursor::cell_of;
use super::{Cursor, Paint};
use crate::game::{Board, Selection};
use crate::grid::Cell;
use crate::platform::dom;
use crate::ui::kit::{State, listen};

#[derive(Clone, Copy)]
pub struct Pointer {
    cursor: Cursor,
    /// The pointer that is down on the board.
    dragging: State<Option<i32>>,
}

impl Pointer {
    pub fn new(cursor: Cursor, paint: Option<Paint>) -> Self {
        let pointer = Self { cursor, dragging: State::new(None) };
        listen("pointermove", move |event| pointer.drag(&event));
        listen("pointerup", move |event| pointer.release(&event, paint.as_ref()));
        listen("pointercancel", move |_: Event| pointer.dragging.set(None));
        // A second finger, anywhere, means a pinch.
        listen("pointerdown", move |event: PointerEvent| {
            if event.pointer_type() == "touch" && !event.is_primary() {
                pointer.dragging.set(None);
            }
        });
        pointer
    }

    pub fn press(self, event: &PointerEvent) {
        let is_second_finger = event.pointer_type() == "touch" && !event.is_primary();
        let Some(cell) = cell_of(event).filter(|_| event.button() == 0 && !is_second_finger) else { return };
        let adds = event.shift_key() || event.ctrl_key() || event.meta_key() || self.cursor.adding.peek();
        let selection = self.cursor.selection.peek();
        let toggled = selection.toggled(cell);
        if !adds || toggled.cells.is_empty() {
            self.cursor.select(Selection::of(cell));
        } else {
            self.cursor.select(toggled);
        }
        self.dragging.set(Some(event.pointer_id()));
    }

    fn drag(self, event: &PointerEvent) {
        if self.dragging.peek() != Some(event.pointer_id()) {
            return;
        }
        let selection = self.cursor.selection.peek();
        if let Some(cell) = cell_well_under(event).filter(|&cell| cell != selection.focus) {
            self.cursor.select(selection.with(cell));
        }
    }

    /// Writing waits for the release, by when a pinch has shown itself.
    fn release(self, event: &PointerEvent, paint: Option<&Paint>) {
        if self.dragging.peek() != Some(event.pointer_id()) {
            return;
        }
        self.dragging.set(None);
        if let Some(paint) = paint.filter(|_| self.cursor.picked.peek().is_some()) {
            let selection = self.cursor.selection.peek();
            self.cursor.selection.set(Selection::beside(selection.focus));
            paint.call(selection.cells);
        }
    }

    pub fn double_click(self, event: &Event, board: &Board) {
        if let Some(cell) = cell_of(event).filter(|_| self.cursor.picked.peek().is_none()) {
            self.cursor.select(Selection::alike(cell, board));
        }
    }
}

/// The cell under a pointer, unless it is near the edge: a diagonal drag, or a shaky tap, only grazes those.
fn cell_well_under(event: &PointerEvent) -> Option<Cell> {
    let area = dom::find("[role=grid]")?.get_bounding_client_rect();
    let number = |offset: f64| {
        let tenths = (offset / area.width() * 90.0).floor() as i32;
        (1..9).contains(&(tenths % 10)).then(|| u8::try_from(tenths / 10 + 1).ok())?
    };
    Cell::new(
        number(f64::from(event.client_y()) - area.top())?,
        number(f64::from(event.client_x()) - area.left())?,
    )
}
