use super::{Board, Duration, Square};
use crate::puzzle::{Coord, CoordSet, Possibility};

/// What one gesture changed. Undo and redo replay edits, never rules, so new rules cannot alter an old game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub kind: EditKind,
    pub changes: Vec<Change>,
    /// The seconds on the clock when it was made. The first version of saves did not keep this.
    pub seconds: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditKind {
    Move,
    FillMarks,
    /// A return to an earlier board.
    GoBack,
    /// A hint ruled out these candidates, whether or not the player had marked them.
    Hint(Vec<Possibility>),
    /// The clock showed this time before it went back to zero.
    Restart(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub coord: Coord,
    pub before: Square,
    pub after: Square,
}

impl Change {
    fn is_of_entry(&self) -> bool {
        self.before.entry != self.after.entry
    }
}

impl Edit {
    pub fn between(kind: EditKind, before: &Board, after: &Board) -> Self {
        let changes =
            before.shape().coords().map(|coord| Change { coord, before: before[coord], after: after[coord] });
        Self {
            kind,
            changes: changes.filter(|change| change.before != change.after).collect(),
            seconds: None,
        }
    }

    /// Whether there would be nothing to undo.
    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
            && match &self.kind {
                EditKind::Move | EditKind::FillMarks | EditKind::GoBack => true,
                EditKind::Hint(ruled_out) => ruled_out.is_empty(),
                EditKind::Restart(time) => time.seconds() == 0,
            }
    }

    pub fn apply(&self, board: &mut Board) {
        for change in &self.changes {
            board[change.coord] = change.after;
        }
    }

    pub fn revert(&self, board: &mut Board) {
        for change in &self.changes {
            board[change.coord] = change.before;
        }
    }

    pub fn cells(&self) -> CoordSet {
        self.changes.iter().map(|change| change.coord).collect()
    }

    pub fn changes_an_entry(&self) -> bool {
        self.changes.iter().any(Change::is_of_entry)
    }

    /// The cells that the player worked on, without those that only lost a mark to a new entry.
    pub fn main_cells(&self) -> CoordSet {
        if !self.changes_an_entry() {
            return self.cells();
        }
        self.changes.iter().filter(|change| change.is_of_entry()).map(|change| change.coord).collect()
    }
}
