//! What the play screen knows beyond the game, and what a key means to it.

use super::hint::HintStage;
use super::input::PlayInput;
use crate::game::keys::Command;
use crate::game::scene::Scene;
use crate::game::{Board, Drawing, Game, Mode, Settings};
use crate::puzzle::{CoordSet, Filling};

/// None of it is saved or undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayState {
    pub mode: Mode,
    pub hint: HintStage,
    /// The solution, while it is shown in place of the player's work.
    pub revealed: Option<Filling>,
    /// What the last check found.
    pub(super) wrong: CoordSet,
    /// Checking again takes up the offer to look at the digits, so that Enter alone can do it.
    pub(super) offers_review: bool,
    /// The board that the hint, the check and the status speak of, and whether it was hidden by a pause.
    pub(super) seen: (Board, bool),
}

impl PlayState {
    pub fn new(game: &Game) -> Self {
        Self {
            mode: Mode::default(),
            hint: HintStage::Closed,
            revealed: None,
            wrong: CoordSet::EMPTY,
            offers_review: false,
            seen: (game.board().clone(), game.paused),
        }
    }

    /// What a key means just now. `None` leaves it to the board, or to the browser.
    pub fn input_for(&self, command: Command, game: &Game, settings: Settings) -> Option<PlayInput> {
        let is_revealed = self.revealed.is_some();
        Some(match command {
            Command::NewGame => PlayInput::NewGame,
            Command::Pause => PlayInput::TogglePause,
            Command::Escape if game.paused => PlayInput::TogglePause,
            Command::Escape | Command::Confirm if is_revealed => PlayInput::HideSolution,
            Command::Escape if self.hint.is_open() => PlayInput::CloseHint,
            _ if game.paused || is_revealed => return None,
            Command::Digit(symbol) => PlayInput::Type(symbol),
            Command::Mark(symbol) => PlayInput::Mark(symbol),
            Command::Erase | Command::EraseBack | Command::Blank => PlayInput::Erase,
            Command::NextMode => PlayInput::SetMode(self.mode.cycled(1, settings)),
            Command::PreviousMode => PlayInput::SetMode(self.mode.cycled(-1, settings)),
            Command::Mode(mode) if Mode::offered(settings).contains(&mode) => PlayInput::SetMode(mode),
            Command::Undo => PlayInput::Undo,
            Command::Redo => PlayInput::Redo,
            Command::Confirm => PlayInput::Check,
            Command::Hint => PlayInput::Hint,
            Command::FillMarks => PlayInput::FillMarks,
            _ => return None,
        })
    }

    /// `drawing` goes with the part of the hint that is being read.
    pub fn scene(&self, board: &Board, drawing: Drawing) -> Scene {
        match &self.revealed {
            Some(solution) => Scene::of(board.cleared().with_entries(solution)),
            None => Scene {
                wrong: self.wrong,
                candidates: self.hint.candidates(),
                drawing,
                ..Scene::of(board.clone())
            },
        }
    }
}
