use super::keys::Command;
use super::{Board, Selection};
use crate::puzzle::{Coord, CoordSet, Symbol};

/// Where the player is working on a board. None of it is saved or undone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub selection: Selection,
    /// A plain click adds to the selection.
    pub is_adding: bool,
    /// The symbol that a click enters, in digit-first entry.
    pub picked: Option<Symbol>,
    /// A click erases, in digit-first entry.
    pub is_erasing: bool,
    /// The symbol that was pressed with nowhere to put it. It is highlighted until the selection changes.
    pub lit: Option<Symbol>,
    /// The selection was made before the hint that is open, and is not shown beside its drawing.
    pub is_stale: bool,
}

impl Cursor {
    /// With the first cell selected, ready for typing.
    pub fn on_first_cell() -> Self {
        Self { selection: Selection::of(Coord::default()), ..Self::default() }
    }

    pub fn cells(&self) -> CoordSet {
        self.selection.cells
    }

    /// Whether a click writes or erases, and does not select.
    pub fn has_tool(&self) -> bool {
        self.picked.is_some() || self.is_erasing
    }

    /// In digit-first entry a click leaves nothing selected, so this is then the cell last clicked.
    pub fn targets(&self) -> CoordSet {
        let Selection { cells, focus } = self.selection;
        if cells.is_empty() && self.has_tool() { CoordSet::of(focus) } else { cells }
    }

    /// Where a key takes the cursor, if it is one of those that move or select.
    pub fn after(self, command: Command, board: &Board) -> Option<Self> {
        let selection = match command {
            Command::Move(motion) => self.selection.moved(motion, board),
            Command::Extend(motion) => self.selection.extended(motion, board),
            Command::SelectAll => Selection { cells: board.shape().cells(), ..self.selection },
            Command::Escape => return Some(Self { selection: self.selection.emptied(), ..Self::default() }),
            _ => return None,
        };
        Some(Self { selection, lit: None, is_stale: false, ..self })
    }

    /// A pointer goes down on a cell. A click that would leave nothing selected selects that cell.
    pub fn press(&mut self, coord: Coord, with_modifier: bool) {
        let toggled = self.selection.toggled(coord);
        let adds = (with_modifier || self.is_adding) && !toggled.cells.is_empty();
        self.selection = if adds { toggled } else { Selection::of(coord) };
        (self.lit, self.is_stale) = (None, false);
    }

    pub fn drag_over(&mut self, coord: Coord) {
        if coord != self.selection.focus {
            self.selection = self.selection.with(coord);
        }
    }

    /// The pointer comes up. In digit-first entry, gives the cells to write in or erase.
    pub fn release(&mut self) -> Option<CoordSet> {
        if !self.has_tool() {
            return None;
        }
        let cells = self.cells();
        self.selection = self.selection.emptied();
        Some(cells)
    }

    pub fn select_alike(&mut self, coord: Coord, board: &Board) {
        if !self.has_tool() {
            self.selection = Selection::alike(coord, board);
        }
    }

    /// Tab and screen readers move the focus without a click or an arrow key.
    pub fn follow_focus(&mut self, coord: Coord) {
        let is_idle = self.cells().is_empty() && !self.has_tool() && self.lit.is_none();
        if coord != self.selection.focus || is_idle {
            (self.selection, self.lit, self.is_stale) = (Selection::of(coord), None, false);
        }
    }

    /// A press beside the board. A picked digit stays picked.
    pub fn deselect(&mut self) {
        (self.selection, self.lit) = (self.selection.emptied(), None);
    }

    /// Highlights a symbol, or stops if it was the one highlighted.
    pub fn light(&mut self, symbol: Symbol) {
        self.lit = (self.lit != Some(symbol)).then_some(symbol);
    }

    /// Picks a symbol for digit-first entry, or puts it down if it was the one picked.
    pub fn pick(&mut self, symbol: Symbol) {
        self.picked = if self.picked == Some(symbol) { None } else { Some(symbol) };
        self.is_erasing = false;
        self.deselect();
    }

    /// The same for the eraser.
    pub fn pick_eraser(&mut self) {
        (self.picked, self.is_erasing) = (None, !self.is_erasing);
        self.deselect();
    }

    /// One cell is selected nearly always, and is not the start of the several that are wanted.
    pub fn toggle_adding(&mut self) {
        self.is_adding = !self.is_adding;
        if self.is_adding && self.cells().len() == 1 {
            self.selection = self.selection.emptied();
        }
    }
}
