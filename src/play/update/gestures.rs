//! Presses whose meaning depends on the selection, on their length or on their number.

use super::turn::Turn;
use crate::game::{Action, Drawing, Mode, Toggle};
use crate::puzzle::{Coord, CoordSet, Symbol};
use crate::text::{msg, names};

impl Turn<'_> {
    /// A digit that has nowhere to go is highlighted.
    pub(super) fn press(&mut self, symbol: Symbol) {
        let (cells, board) = (self.cursor.cells(), self.game.board());
        if self.state.keypad_mode() == Mode::Color || cells.intersects(board.open_cells()) {
            return self.write(cells, symbol);
        }
        let placed = board.filling().cells_with(symbol).len();
        self.cursor.light(symbol);
        self.announce(self.cursor.lit.map_or(msg!("digit-unlit"), |digit| msg!("digit-lit", digit, placed)));
    }

    /// A long press gives a mark for a digit, and a digit for a mark.
    ///
    /// In digit-first entry the cells are still to come, so it picks the digit and changes the mode.
    pub(super) fn hold(&mut self, symbol: Symbol) {
        let other = match (self.state.pen, self.state.mode) {
            (None, Mode::Normal) => Some(Mode::Pencil),
            (None, Mode::Pencil | Mode::Center) => Some(Mode::Normal),
            _ => None,
        };
        let cells = self.cursor.cells();
        match (other, self.settings.has(Toggle::DigitFirst)) {
            (Some(mode), true) => {
                (self.state.mode, self.cursor.picked) = (mode, None);
                self.cursor.pick(symbol);
                self.announce(msg!("digit-picked-for", digit = symbol, mode = names::mode(mode)));
            }
            (None, true) => self.pick(symbol),
            (Some(mode), false) if cells.intersects(self.game.board().open_cells()) => {
                self.enter(cells, mode, symbol)
            }
            (_, false) => self.press(symbol),
        }
    }

    /// Places a cell's only mark, or else selects the cells that are like it.
    pub(super) fn double_press(&mut self, coord: Coord) {
        let scene = self.state.scene(self.game.board(), Drawing::default());
        let has_tool = self.cursor.has_tool() || self.cursor.is_adding || self.state.pen.is_some();
        let is_plain = !has_tool && !scene.hides_marks();
        match scene.board.marks(coord).only() {
            Some(symbol) if is_plain && scene.board.symbol(coord).is_none() => {
                self.act(&Action::Toggle(CoordSet::of(coord), Mode::Normal, symbol));
            }
            _ => self.cursor.select_alike(coord, &scene.board),
        }
    }
}
