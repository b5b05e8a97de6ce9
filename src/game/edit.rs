use super::{Annotation, Board, Checkpoint, CheckpointMove, Duration, Square};
use crate::puzzle::{Coord, CoordSet, Possibility, Symbol};

/// What one gesture changed. Undo and redo replay edits, never rules, so new rules cannot alter an old game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub kind: EditKind,
    pub changes: Vec<Change>,
    pub annotations: Vec<Presence<Annotation>>,
    pub checkpoints: Vec<Presence<Checkpoint>>,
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
    /// This automatic candidate was struck or put back. The rest of each cell's list was already in view.
    Candidate(Symbol),
    /// The app filled in the last cells.
    Finish,
    Checkpoint(CheckpointMove),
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

/// Something that an edit added or removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Presence<T> {
    pub item: T,
    pub is_added: bool,
}

fn differences<T: Clone + PartialEq>(before: &[T], after: &[T]) -> Vec<Presence<T>> {
    let mut found = Vec::new();
    if before != after {
        for (items, others, is_added) in [(before, after, false), (after, before, true)] {
            let own = items.iter().filter(|item| !others.contains(item));
            found.extend(own.map(|item| Presence { item: item.clone(), is_added }));
        }
    }
    found
}

impl Edit {
    /// It changes nothing yet.
    pub fn new(kind: EditKind) -> Self {
        Self { kind, changes: Vec::new(), annotations: Vec::new(), checkpoints: Vec::new(), seconds: None }
    }

    pub fn between(kind: EditKind, before: &Board, after: &Board) -> Self {
        let changes =
            before.shape().coords().map(|coord| Change { coord, before: before[coord], after: after[coord] });
        Self {
            kind,
            changes: changes.filter(|change| change.before != change.after).collect(),
            annotations: differences(before.annotations(), after.annotations()),
            checkpoints: differences(before.checkpoints(), after.checkpoints()),
            seconds: None,
        }
    }

    /// The edit that takes this one back.
    pub fn reversed(mut self) -> Self {
        for change in &mut self.changes {
            std::mem::swap(&mut change.before, &mut change.after);
        }
        self.annotations.iter_mut().for_each(|presence| presence.is_added ^= true);
        self.checkpoints.iter_mut().for_each(|presence| presence.is_added ^= true);
        self
    }

    /// Whether there would be nothing to undo.
    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
            && self.annotations.is_empty()
            && self.checkpoints.is_empty()
            && match &self.kind {
                EditKind::Hint(ruled_out) => ruled_out.is_empty(),
                EditKind::Restart(time) => time.seconds() == 0,
                _ => true,
            }
    }

    pub fn apply(&self, board: &mut Board) {
        self.replay(board, true);
    }

    pub fn revert(&self, board: &mut Board) {
        self.replay(board, false);
    }

    fn replay(&self, board: &mut Board, is_forward: bool) {
        for change in &self.changes {
            board[change.coord] = if is_forward { change.after } else { change.before };
        }
        for Presence { item, is_added } in &self.annotations {
            board.set_annotation(*item, *is_added == is_forward);
        }
        for Presence { item, is_added } in &self.checkpoints {
            board.set_checkpoint(item, *is_added == is_forward);
        }
    }

    pub fn cells(&self) -> CoordSet {
        let changed = self.changes.iter().map(|change| change.coord).collect();
        self.annotations.iter().fold(changed, |cells, drawn| cells | drawn.item.cells())
    }

    pub fn changes_an_entry(&self) -> bool {
        self.changes.iter().any(Change::is_of_entry)
    }

    /// The digits that it entered.
    pub fn entries(&self) -> impl Iterator<Item = Possibility> {
        let entered = self.changes.iter().filter(|change| change.is_of_entry());
        entered.filter_map(|change| Some(Possibility { coord: change.coord, symbol: change.after.entry? }))
    }

    /// The cells that the player worked on, without those that only lost a mark to a new entry.
    pub fn main_cells(&self) -> CoordSet {
        if !self.changes_an_entry() {
            return self.cells();
        }
        self.changes.iter().filter(|change| change.is_of_entry()).map(|change| change.coord).collect()
    }
}
