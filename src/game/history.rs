use super::{Board, Edit, EditKind};
use crate::grid::{Candidate, DigitSet};

/// A board with every edit that led to it, and those that were undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    board: Board,
    edits: Vec<Edit>,
    /// How many of the edits are on the board.
    cursor: usize,
}

impl History {
    pub fn new(board: Board) -> Self {
        Self::from_parts(board, Vec::new(), Vec::new())
    }

    /// `done` leads up to `board`, and `undone` leads on from it.
    pub fn from_parts(board: Board, mut done: Vec<Edit>, undone: Vec<Edit>) -> Self {
        let cursor = done.len();
        done.extend(undone);
        Self { board, edits: done, cursor }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn done(&self) -> &[Edit] {
        &self.edits[..self.cursor]
    }

    pub fn undone(&self) -> &[Edit] {
        &self.edits[self.cursor..]
    }

    /// Makes an edit, unless it is empty.
    pub fn push(&mut self, edit: Edit) -> Option<&Edit> {
        if edit.is_empty() {
            return None;
        }
        self.edits.truncate(self.cursor);
        self.edits.push(edit);
        self.redo()
    }

    pub fn undo(&mut self) -> Option<&Edit> {
        self.cursor = self.cursor.checked_sub(1)?;
        let edit = &self.edits[self.cursor];
        edit.revert(&mut self.board);
        Some(edit)
    }

    pub fn redo(&mut self) -> Option<&Edit> {
        let edit = self.edits.get(self.cursor)?;
        edit.apply(&mut self.board);
        self.cursor += 1;
        Some(edit)
    }

    /// Undoes or redoes until this many edits are on the board.
    pub fn seek(&mut self, cursor: usize) {
        while self.cursor > cursor && self.undo().is_some() {}
        while self.cursor < cursor && self.redo().is_some() {}
    }

    /// The candidates that hints have ruled out.
    pub fn ruled_out(&self) -> Vec<Candidate> {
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
    pub fn struck(&self) -> [DigitSet; 81] {
        let edits = self.since_restart();
        let mut start = self.board.clone();
        edits.iter().rev().for_each(|edit| edit.revert(&mut start));

        // Lists that came with the position lack what was struck before it was sent.
        let mut struck = [DigitSet::EMPTY; 81];
        let listed = start.listed_cells();
        listed.iter().for_each(|cell| struck[cell.index()] = !start.marks(cell));
        let mut are_lists = !listed.is_empty();
        for edit in edits {
            are_lists |= edit.kind == EditKind::FillMarks;
            if are_lists && edit.kind == EditKind::Move && !edit.changes_a_digit() {
                for change in edit.changes.iter().filter(|it| it.before.pencil != it.after.pencil) {
                    let (struck, marks) = (&mut struck[change.cell.index()], change.after.pencil);
                    *struck = if marks.is_empty() { marks } else { (*struck | change.before.pencil) - marks };
                }
            }
        }
        for Candidate { cell, digit } in self.ruled_out() {
            struck[cell.index()].insert(digit);
        }
        struck
    }

    fn since_restart(&self) -> &[Edit] {
        self.done().rsplit(|edit| matches!(edit.kind, EditKind::Restart(_))).next().unwrap_or_default()
    }
}
