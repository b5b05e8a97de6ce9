//! Showing the solution in place of the player's work.

use super::Play;
use crate::grid::Grid;
use crate::ui::app::{Tone, tell};
use crate::ui::controls::row;
use crate::ui::dialogs;
use crate::ui::kit::{Button, View, group, paragraph};
use crate::worker::Solve;

impl Play {
    pub(super) fn confirm_solution(self) {
        dialogs::open("Show the solution?", move || {
            let show = Button::new("Show solution", move || self.show_solution()).primary();
            let note = paragraph("", "Your own work stays as it is. Looking counts as a hint.");
            group("stack", vec![note, row("actions", vec![Button::new("Cancel", dialogs::close), show])])
        });
    }

    fn show_solution(self) {
        dialogs::close();
        if self.session.is_paused() {
            self.toggle_pause();
        }
        // Where there are several, it should be one that agrees with the player's digits.
        let board = self.session.board.peek();
        self.solver.run(Solve(board.grid()), move |verdict| match verdict.solution() {
            Some(solution) => self.reveal(solution),
            None => self.solver.run(Solve(board.givens), move |verdict| match verdict.solution() {
                Some(solution) => self.reveal(solution),
                None => tell(Tone::Bad, "This puzzle has no solution."),
            }),
        });
    }

    fn reveal(self, solution: Grid) {
        self.session.count_hint();
        self.start_afresh();
        self.revealed.set(Some(solution));
        tell(Tone::Plain, "The solution is shown.");
    }

    /// Stands in for the controls.
    pub(super) fn solution_panel(self) -> View {
        let hide = Button::new("Hide solution", move || self.start_afresh()).primary();
        group("stack", vec![paragraph("note", "Your own work is underneath, as you left it."), hide.view()])
    }
}
