use super::{Board, Duration, Square};
use crate::grid::{Candidate, Cell};

/// What one gesture changed. Undo and redo replay edits, never rules, so new rules cannot alter an old game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub kind: EditKind,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditKind {
    Move,
    FillMarks,
    /// A hint ruled out these candidates, whether or not the player had marked them.
    Hint(Vec<Candidate>),
    /// The clock showed this time before it went back to zero.
    Restart(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub cell: Cell,
    pub before: Square,
    pub after: Square,
}

impl Edit {
    pub fn between(kind: EditKind, before: &Board, after: &Board) -> Self {
        let changes = Cell::all().map(|cell| Change { cell, before: before[cell], after: after[cell] });
        Self { kind, changes: changes.filter(|change| change.before != change.after).collect() }
    }

    /// Whether there would be nothing to undo.
    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
            && match &self.kind {
                EditKind::Move | EditKind::FillMarks => true,
                EditKind::Hint(ruled_out) => ruled_out.is_empty(),
                EditKind::Restart(time) => time.seconds() == 0,
            }
    }

    pub fn apply(&self, board: &mut Board) {
        self.changes.iter().for_each(|change| board[change.cell] = change.after);
    }

    pub fn revert(&self, board: &mut Board) {
        self.changes.iter().for_each(|change| board[change.cell] = change.before);
    }

    pub fn changes_a_digit(&self) -> bool {
        self.changes.iter().any(|change| change.before.entry != change.after.entry)
    }
}
