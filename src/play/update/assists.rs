//! The help that the settings turn on.

use super::turn::Turn;
use crate::game::{Action, Assist, Edit, EditKind, Toggle};
use crate::play::input::{EngineQuestion, PlayEffect};
use crate::play::state::AnswerKey;
use crate::puzzle::{CoordMap, CoordSet, Symbol, SymbolSet};
use crate::text::{msg, speech};

impl Turn<'_> {
    /// For each input while the clock runs. It gets what the assists need, and notes those that have had a say.
    pub(super) fn keep_up_assists(&mut self) {
        if self.settings.has(Toggle::AutoCandidates) {
            self.note(Assist::AutoCandidates);
        }
        if !self.settings.has(Toggle::ShowMistakes) {
            // Should the engine have failed, turning the setting on again asks again.
            if self.state.answers == AnswerKey::Asked {
                self.state.answers = AnswerKey::Unasked;
            }
            return;
        }
        if self.state.answers == AnswerKey::Unasked {
            self.state.answers = AnswerKey::Asked;
            self.ask(EngineQuestion::Answers);
        }
        let board = self.game.board();
        if board.open_cells().iter().any(|coord| board[coord].entry.is_some()) {
            self.note(Assist::ShowMistakes);
        }
    }

    fn note(&mut self, assist: Assist) {
        if !self.game.assists.contains(&assist) {
            self.game.note_assist(assist);
            self.effects.push(PlayEffect::Save);
        }
    }

    pub(super) fn take_answer_key(&mut self, answers: CoordMap<SymbolSet>) {
        self.state.answers = AnswerKey::Known(answers);
        self.announce_mistakes();
    }

    /// For the wrong digits that were there before they could be shown.
    pub(super) fn announce_mistakes(&mut self) {
        let wrong = self.state.mistakes(self.game.board());
        if !wrong.is_empty() && !self.game.paused {
            self.announce(msg!("check-wrong", count = wrong.len(), cells = speech::cell_names(wrong)));
        }
    }

    /// Whether the candidates are automatic, and none of these empty cells can have this one.
    pub(super) fn is_kept_out(&self, cells: CoordSet, symbol: Symbol) -> bool {
        if !self.state.lens().lists_candidates {
            return false;
        }
        let (empty, candidates) =
            (cells & self.game.board().filling().empty_cells(), self.game.board().candidates());
        !empty.is_empty() && empty.iter().all(|coord| !candidates[coord].contains(symbol))
    }

    /// Fills in the last cells after a move forward, for a player who wants that. Gives the edit that did it.
    pub(super) fn finish_after(&mut self, edit: &Edit) -> Option<Edit> {
        let is_forward = matches!(edit.kind, EditKind::Move | EditKind::Hint(_)) && edit.changes_an_entry();
        if !is_forward || !self.settings.has(Toggle::AutoFinish) {
            return None;
        }
        let solution = self.game.board().finished_by_singles()?;
        self.game.note_assist(Assist::AutoFinish);
        self.game.act(&Action::Finish(solution), false)
    }

    pub(super) fn toggle_pairs(&mut self) {
        let is_on = !self.settings.has(Toggle::HighlightPairs);
        let seen = self.state.lens().on(self.game.board());
        let pairs = seen.filling().empty_cells().filter(|coord| seen.marks(coord).len() == 2).len();
        self.effects.push(PlayEffect::ChangeSetting(Toggle::HighlightPairs, is_on));
        self.announce(if is_on { msg!("pairs-shown", pairs) } else { msg!("pairs-hidden") });
    }
}
