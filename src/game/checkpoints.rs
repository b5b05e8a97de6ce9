//! Positions that the player has marked, to try a line from and return to.

use serde::{Deserialize, Serialize};

use super::Board;
use crate::grid::MOST_CHECKPOINTS;
use crate::puzzle::Coord;

/// It holds the whole position, so that returning needs no history, and works in a shared link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint {
    /// 1 for the first, and one more for each within it.
    pub depth: u8,
    /// It has no checkpoints of its own.
    pub position: Board,
}

/// The last two close the innermost checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckpointMove {
    Mark,
    Keep,
    Return,
}

impl CheckpointMove {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Mark => "mark",
            Self::Keep => "keep",
            Self::Return => "return",
        }
    }
}

impl Board {
    /// From the outermost inward.
    pub fn checkpoints(&self) -> &[Checkpoint] {
        &self.checkpoints
    }

    /// The depth of the checkpoint under which the cell's entry is being tried.
    pub fn trial_depth(&self, coord: Coord) -> Option<u8> {
        let entry = Some(self[coord].entry?);
        let since = self.checkpoints.iter().rfind(|checkpoint| checkpoint.position[coord].entry != entry);
        since.map(|checkpoint| checkpoint.depth)
    }

    /// Adds or removes just this one.
    pub fn set_checkpoint(&mut self, checkpoint: &Checkpoint, is_there: bool) {
        self.checkpoints.retain(|other| other != checkpoint);
        if is_there {
            let place = self.checkpoints.partition_point(|other| other.depth <= checkpoint.depth);
            self.checkpoints.insert(place, checkpoint.clone());
        }
    }

    /// A position is not marked twice running.
    pub(super) fn mark_checkpoint(&mut self) {
        let mut position = self.clone();
        position.checkpoints.clear();
        let is_marked = self.checkpoints.last().is_some_and(|last| last.position == position);
        if !is_marked {
            self.push_checkpoint(position);
        }
    }

    pub(super) fn push_checkpoint(&mut self, position: Self) {
        if self.checkpoints.len() < MOST_CHECKPOINTS {
            self.checkpoints.push(Checkpoint { depth: self.checkpoints.len() as u8 + 1, position });
        }
    }

    pub(super) fn return_to_checkpoint(&mut self) {
        if let Some(Checkpoint { mut position, .. }) = self.checkpoints.pop() {
            std::mem::swap(&mut position.checkpoints, &mut self.checkpoints);
            *self = position;
        }
    }
}
