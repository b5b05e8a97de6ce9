use serde::{Deserialize, Serialize};

use super::lists::Allowance;
use super::{Board, Mode};
use crate::puzzle::SymbolSet;

/// How the settings change which marks a player sees, and so which of them moves and hints go by.
///
/// Looking is no edit. Turning a setting on or off therefore destroys no note, and leaves Undo and Redo alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lens {
    /// Every empty cell's pencil marks are its candidates, less those that were struck from its list.
    pub lists_candidates: bool,
    pub hides_center_marks: bool,
}

impl Lens {
    /// The board as it is seen.
    pub fn on(self, board: &Board) -> Board {
        let mut seen = board.clone();
        if self.hides_center_marks {
            for coord in board.shape().coords() {
                seen[coord].write_center(SymbolSet::EMPTY);
            }
        }
        if self.lists_candidates {
            let allowance = Allowance::on(board);
            for coord in board.filling().empty_cells() {
                allowance.fill(coord, &mut seen[coord], allowance.struck(coord, board[coord]));
            }
        }
        for checkpoint in &mut seen.checkpoints {
            checkpoint.position = self.on(&checkpoint.position);
        }
        seen
    }

    /// Erase passes by what is hidden, and by what would be back at once.
    pub(super) fn lets_erase(self, layer: Mode) -> bool {
        match layer {
            Mode::Pencil => !self.lists_candidates,
            Mode::Center => !self.hides_center_marks,
            Mode::Normal | Mode::Color => true,
        }
    }
}
