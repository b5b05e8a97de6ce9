//! Telling the player whether their digits are right, and showing the solution.

use super::Play;
use crate::game::{Action, Board, Mode, speech};
use crate::grid::CellSet;
use crate::jobs::worker::{LastSound, Solve, WrongEntries};
use crate::saves::squares;
use crate::solve::Verdict;
use crate::ui::app::{Tone, clear_status, offer, tell};
use crate::ui::controls::row;
use crate::ui::dialogs;
use crate::ui::kit::{Button, State, effect, group, paragraph, untracked};

impl Play {
    /// Drops whatever was said of the board before it changed, here or in another tab.
    pub(super) fn follow_the_board(self) {
        let before = State::new(self.session.board.peek().grid());
        effect(move || {
            let grid = self.session.board.with(Board::grid);
            untracked(|| {
                self.coach.close();
                self.checker.cancel();
                self.revealed.set(None);
                self.wrong.update(|wrong| *wrong -= grid.differences(&before.peek()));
                before.set(grid);
                self.report();
            });
        });
        self.session.report_splits();
    }

    fn report(self) {
        if self.session.is_solved() {
            tell(Tone::Good, &format!("Solved in {}. Well done!", self.session.with(|game| game.time)));
        } else if self.session.board.peek_with(|board| board.grid().is_full()) {
            offer(Tone::Bad, "The grid is full, but not right yet.", "Show mistakes", move || {
                self.check_entries()
            });
        } else {
            clear_status();
        }
    }

    pub(super) fn check(self) {
        let empty = (!self.session.board.peek().grid().filled()).len();
        if self.session.is_solved() {
            self.report();
        } else if empty == 0 {
            self.check_entries();
        } else if self.session.is_paused() {
            tell(Tone::Plain, "The game is paused.");
        } else if is_offered(CHECK_SO_FAR) {
            self.check_entries();
        } else {
            let message = format!("Not finished: {} still empty.", speech::count(empty, "cell"));
            offer(Tone::Warning, &message, CHECK_SO_FAR, move || self.check_entries());
        }
    }

    fn check_entries(self) {
        self.checker.run(WrongEntries(self.session.board.peek()), move |wrong| {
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
            offer(Tone::Bad, &message, "Go back", move || {
                self.go_back(&[Action::Erase(wrong, Mode::Normal)])
            });
        });
    }

    /// Undoes to the last sound position. Where the game began with its mistakes, `mends` correct them.
    pub(super) fn go_back(self, mends: &[Action]) {
        let job =
            self.session.with(|game| LastSound(game.board().clone(), squares::write_history(&game.history)));
        let mends = mends.to_vec();
        self.checker.run(job, move |cursor| match cursor {
            Some(cursor) => {
                self.session.change(&mut |game| {
                    while game.history.done().len() > cursor && game.undo().is_some() {}
                    true
                });
                crate::ui::app::announce("Back at the last sound position.".into());
            }
            None => mends.iter().for_each(|mend| self.act(mend)),
        });
    }

    pub(super) fn confirm_solution(self) {
        dialogs::open("Show the solution?", move || {
            let show = Button::new("Show solution", move || self.show_solution()).primary();
            let note = paragraph("", "Your own work stays as it is. Looking counts as a hint.");
            group("stack", vec![note, row("actions", vec![Button::new("Cancel", dialogs::close), show])])
        });
    }

    fn show_solution(self) {
        dialogs::close();
        self.coach.close();
        if self.session.is_paused() {
            self.toggle_pause();
        }
        self.checker.run(Solve(self.session.board.peek().givens), move |verdict| {
            let (solution, message) = match verdict {
                Verdict::Unique(solution) => (solution, "This is the solution."),
                Verdict::Multiple(solution, _) => (solution, "This is one of several solutions."),
                Verdict::Invalid | Verdict::Unsolvable => {
                    return tell(Tone::Bad, "This puzzle has no solution.");
                }
            };
            self.session.count_hint();
            self.revealed.set(Some(solution));
            offer(Tone::Plain, message, "Hide solution", move || self.hide_solution());
        });
    }

    pub(super) fn hide_solution(self) {
        self.revealed.set(None);
        self.wrong.set(CellSet::EMPTY);
        self.report();
    }
}

const CHECK_SO_FAR: &str = "Review my digits";

/// Checking again takes up the offer, so that Enter alone can do it.
fn is_offered(label: &str) -> bool {
    crate::ui::app::app()
        .status
        .peek_with(|status| status.offer.as_ref().is_some_and(|offer| offer.0 == label))
}
