//! Telling the player whether their digits are right.

use super::Play;
use crate::game::{Action, Board, Mode, speech};
use crate::saves::squares;
use crate::ui::app::{Tone, app, clear_status, offer, tell};
use crate::ui::kit::{State, effect, untracked};
use crate::worker::{LastSound, WrongEntries};

impl Play {
    /// What was said of the board lasts until it changes or is hidden, here or in another tab.
    pub(super) fn follow_the_board(self) {
        let before = State::new(self.session.board.peek().grid());
        effect(move || {
            let grid = self.session.board.with(Board::grid);
            let is_paused = self.session.is_paused();
            untracked(|| {
                self.wrong.change_to(self.wrong.peek() - grid.differences(&before.peek()));
                before.set(grid);
                self.start_afresh();
                if is_paused {
                    clear_status();
                }
            });
        });
        self.session.report_splits();
    }

    /// Closes any hint, check or solution, and says only what the board itself shows.
    pub(super) fn start_afresh(self) {
        self.coach.close();
        self.solver.cancel();
        self.revealed.change_to(None);
        self.report();
    }

    fn report(self) {
        if self.session.is_solved() {
            tell(Tone::Good, &format!("Solved in {}. Well done!", self.session.with(|game| game.time)));
        } else if self.session.board.peek_with(|board| board.grid().is_full()) {
            offer(Tone::Bad, "Full, but not right yet.", "Show mistakes", move || self.check_entries());
        } else if let Some(moves) = self.rewound.update_silently(Option::take) {
            let moves = speech::count(moves, "move");
            tell(
                Tone::Plain,
                &format!("Went back {moves}, to the last sound position. Redo goes forward again."),
            );
        } else {
            clear_status();
        }
    }

    pub(super) fn check(self) {
        let empty = (!self.session.board.peek().grid().filled()).len();
        if self.session.is_solved() {
            self.report();
        } else if empty == 0 || is_offered(CHECK_SO_FAR) {
            self.check_entries();
        } else {
            let message = format!("{} still empty.", speech::count(empty, "cell"));
            offer(Tone::Warning, &message, CHECK_SO_FAR, move || self.check_entries());
        }
    }

    fn check_entries(self) {
        self.solver.run(WrongEntries(self.session.board.peek()), move |wrong| {
            self.wrong.set(wrong);
            if wrong.is_empty() {
                return tell(Tone::Good, "Every digit so far is right.");
            }
            let verb = if wrong.len() == 1 { "is" } else { "are" };
            let message = format!(
                "{} {verb} wrong: {}.",
                speech::count(wrong.len(), "digit"),
                speech::cell_names(wrong)
            );
            offer(Tone::Bad, &message, "Go back", move || self.go_back(Action::Erase(wrong, Mode::Normal)));
        });
    }

    /// Undoes to the last sound position. Where the game began with its mistakes, `mend` corrects them.
    pub(super) fn go_back(self, mend: Action) {
        let job =
            self.session.with(|game| LastSound(game.board().clone(), squares::write_history(&game.history)));
        self.solver.run(job, move |cursor| match cursor {
            Some(cursor) => {
                self.session.change(&mut |game| {
                    self.rewound.set(Some(game.history.done().len().saturating_sub(cursor)));
                    while game.history.done().len() > cursor && game.undo().is_some() {}
                    true
                });
            }
            None => self.act(&mend),
        });
    }
}

const CHECK_SO_FAR: &str = "Review my digits";

/// Checking again takes up the offer, so that Enter alone can do it.
fn is_offered(label: &str) -> bool {
    app().status.peek_with(|status| status.offer.as_ref().is_some_and(|offer| offer.0 == label))
}
