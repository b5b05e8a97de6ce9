//! A puzzle being typed in.

use super::notice::Notice;
use crate::game::keys::Command;
use crate::game::scene::Scene;
use crate::game::{Action, Board, Cursor, Edit, History, Mode, Motion, Selection};
use crate::grid::Grid;
use crate::puzzle::{Filling, Symbol};
use crate::text::{msg, speech};

/// The clues are entries on a board with no givens, until play starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClueDraft {
    history: History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftInput {
    /// Writes a clue, and moves on. Typing over a digit with the same one keeps it, so a row can be typed again.
    Write(Symbol),
    /// Empties the cell, and moves on.
    Blank,
    /// Moves on, and changes nothing.
    Skip,
    Erase,
    /// Erases the cell, or the one before it if it is empty.
    EraseBack,
    Replace(Grid),
    /// Empties the grid, and returns to its first cell.
    Clear,
    Undo,
    Redo,
}

impl DraftInput {
    pub fn for_command(command: Command) -> Option<Self> {
        Some(match command {
            Command::Digit(symbol) | Command::Mark(symbol) => Self::Write(symbol),
            Command::Blank => Self::Blank,
            Command::NextMode => Self::Skip,
            Command::EraseBack => Self::EraseBack,
            Command::Erase => Self::Erase,
            Command::Undo => Self::Undo,
            Command::Redo => Self::Redo,
            _ => return None,
        })
    }
}

impl ClueDraft {
    pub fn new(clues: Grid) -> Self {
        Self { history: History::new(Board::new(Grid::EMPTY).with_entries(&clues.into())) }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn clues(&self) -> Grid {
        self.filling().to_classic().unwrap_or(Grid::EMPTY)
    }

    pub fn scene(&self) -> Scene {
        Scene { conflicts_always: true, ..Scene::of(self.history.board().clone()) }
    }

    /// How to begin, or else the conflicts, or else the number of clues.
    pub fn notice(&self) -> Notice {
        match (self.filling().filled().len(), speech::conflicts(self.history.board())) {
            (0, _) => Notice::plain(msg!("entry-begin")),
            (_, Some(conflicts)) => Notice::bad(conflicts),
            (clues, None) => Notice::plain(msg!("clue-count", clues)),
        }
    }

    /// Why a key would do nothing, where the player expects it to fill a cell.
    pub fn objection(&self, input: DraftInput, cursor: &Cursor) -> Option<Notice> {
        if !matches!(input, DraftInput::Write(_) | DraftInput::Blank) || !cursor.cells().is_empty() {
            return None;
        }
        let is_past_the_end = self.history.board().shape().coords().last() == Some(cursor.selection.focus);
        Some(if is_past_the_end {
            Notice::warning(msg!("entry-past-the-end"))
        } else {
            Notice::plain(msg!("select-first"))
        })
    }

    /// Gives the edit that was made, undone or redone, if there was one.
    pub fn update(&mut self, input: DraftInput, cursor: &mut Cursor) -> Option<Edit> {
        match input {
            DraftInput::Clear => *cursor = Cursor::on_first_cell(),
            DraftInput::EraseBack if cursor.cells().is_empty() => {
                cursor.selection = Selection::of(cursor.selection.focus)
            }
            DraftInput::EraseBack if self.filling().symbols_in(cursor.cells()).is_empty() => {
                self.step(cursor, Motion::Previous)
            }
            _ => {}
        }
        let edit = match input {
            DraftInput::Write(symbol) => {
                let mut filling = self.filling();
                for coord in cursor.cells() {
                    filling[coord] = Some(symbol);
                }
                self.act(&Action::Replace(filling))
            }
            DraftInput::Blank | DraftInput::Erase | DraftInput::EraseBack => {
                self.act(&Action::Erase(cursor.cells(), Mode::Normal))
            }
            DraftInput::Skip => None,
            DraftInput::Replace(clues) => self.act(&Action::Replace(clues.into())),
            DraftInput::Clear => self.act(&Action::Replace(Grid::EMPTY.into())),
            DraftInput::Undo => self.history.undo().cloned(),
            DraftInput::Redo => self.history.redo().cloned(),
        };
        if matches!(input, DraftInput::Write(_) | DraftInput::Blank | DraftInput::Skip) {
            self.step(cursor, Motion::Next);
        }
        edit
    }

    fn filling(&self) -> Filling {
        self.history.board().filling()
    }

    fn act(&mut self, action: &Action) -> Option<Edit> {
        self.history.push(action.edit(&self.history, false)).cloned()
    }

    /// A selection of several cells stays where it is. Past the last cell nothing is selected, so that one key too
    /// many overwrites nothing.
    fn step(&self, cursor: &mut Cursor, motion: Motion) {
        if cursor.cells().len() == 1 {
            let moved = cursor.selection.moved(motion, self.history.board());
            let is_past_the_end = motion == Motion::Next && moved == cursor.selection;
            cursor.selection = if is_past_the_end { moved.emptied() } else { moved };
        }
    }
}
