use super::{Board, Edit, EditKind};
use crate::puzzle::{CoordMap, Possibility, SymbolSet};

/// A board with every edit that led to it, and those that were undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    board: Board,
    edits: Vec<Edit>,
    /// How many of the edits are on the board.
    applied: usize,
}

impl History {
    pub fn new(board: Board) -> Self {
        Self::from_parts(board, Vec::new(), Vec::new())
    }

    /// `done` leads up to `board`, and `undone` leads on from it.
    pub fn from_parts(board: Board, mut done: Vec<Edit>, undone: Vec<Edit>) -> Self {
        let applied = done.len();
        done.extend(undone);
        Self { board, edits: done, applied }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn done(&self) -> &[Edit] {
        &self.edits[..self.applied]
    }

    pub fn undone(&self) -> &[Edit] {
        &self.edits[self.applied..]
    }

    /// Makes an edit, unless it is empty.
    pub fn push(&mut self, edit: Edit) -> Option<&Edit> {
        if edit.is_empty() {
            return None;
        }
        self.edits.truncate(self.applied);
        self.edits.push(edit);
        self.redo()
    }

    pub fn undo(&mut self) -> Option<&Edit> {
        self.applied = self.applied.checked_sub(1)?;
        let edit = &self.edits[self.applied];
        edit.revert(&mut self.board);
        Some(edit)
    }

    pub fn redo(&mut self) -> Option<&Edit> {
        let edit = self.edits.get(self.applied)?;
        edit.apply(&mut self.board);
        self.applied += 1;
        Some(edit)
    }

    /// Undoes or redoes until this many edits are on the board.
    pub fn seek(&mut self, applied: usize) {
        while self.applied > applied && self.undo().is_some() {}
        while self.applied < applied && self.redo().is_some() {}
    }

    /// The candidates that hints have ruled out.
    pub fn ruled_out(&self) -> Vec<Possibility> {
        let mut candidates = Vec::new();
        for edit in self.since_restart() {
            if let EditKind::Hint(ruled_out) = &edit.kind {
                candidates.extend(ruled_out);
            }
        }
        candidates
    }

    /// By cell, the candidates that were struck on purpose: by a hint, or by hand from a full list.
    ///
    /// Before the marks are filled they are notes, and rubbing one out says nothing about the puzzle.
    pub fn struck(&self) -> CoordMap<SymbolSet> {
        let edits = self.since_restart();
        let mut start = self.board.clone();
        for edit in edits.iter().rev() {
            edit.revert(&mut start);
        }

        // Lists that came with the position lack what was struck before it was sent.
        let mut struck = CoordMap::blank(start.shape().size());
        let listed = start.listed_cells();
        for coord in listed {
            struck[coord] = start.shape().symbols() - start.marks(coord);
        }
        let mut are_lists = !listed.is_empty();
        for edit in edits {
            are_lists |= edit.kind == EditKind::FillMarks;
            if are_lists && edit.kind == EditKind::Move && !edit.changes_an_entry() {
                note_strikes(&mut struck, edit);
            }
        }
        for Possibility { coord, symbol } in self.ruled_out() {
            struck[coord].insert(symbol);
        }
        struck
    }

    fn since_restart(&self) -> &[Edit] {
        self.done().rsplit(|edit| matches!(edit.kind, EditKind::Restart(_))).next().unwrap_or_default()
    }
}

/// Erasing all of a cell's marks starts it afresh, and strikes nothing.
fn note_strikes(struck: &mut CoordMap<SymbolSet>, edit: &Edit) {
    for change in edit.changes.iter().filter(|change| change.before.pencil != change.after.pencil) {
        let (struck, left) = (&mut struck[change.coord], change.after.pencil);
        *struck = if left.is_empty() { SymbolSet::EMPTY } else { (*struck | change.before.pencil) - left };
    }
}
