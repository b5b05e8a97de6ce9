//! Gathers the puzzles to print, with their solutions.

use leptos::prelude::*;

use crate::grid::Grid;
use crate::logic::Level;
use crate::platform::random;
use crate::play::Notice;
use crate::text::{Message, msg, names};
use crate::ui::context::{StatusContext, use_status};
use crate::ui::hooks::{Task, use_task};
use crate::worker::{Generate, Solve};

#[derive(Clone)]
pub struct Printable {
    pub title: Message,
    pub givens: Grid,
    pub solution: Grid,
}

#[derive(Clone, Copy)]
pub struct Press {
    pub task: Task,
    pub puzzles: RwSignal<Vec<Printable>>,
    status: StatusContext,
}

pub fn use_press() -> Press {
    Press { task: use_task(), puzzles: RwSignal::default(), status: use_status() }
}

impl Press {
    pub fn take(self, title: Message, givens: Grid) {
        self.puzzles.set(Vec::new());
        self.task.run(Solve { grid: givens }, move |verdict| {
            if let Some(solution) = verdict.solution() {
                self.puzzles.set(vec![Printable { title, givens, solution }]);
            }
        });
    }

    /// Makes so many puzzles, of these levels in equal shares.
    pub fn make_booklet(self, levels: &[Level], count: usize) {
        self.puzzles.set(Vec::new());
        if levels.is_empty() {
            self.task.cancel();
            return self.status.tell(Notice::warning(msg!("print-no-level")));
        }
        self.make_next((0..count).map(|place| levels[place * levels.len() / count]).collect());
    }

    fn make_next(self, plan: Vec<Level>) {
        let made = self.puzzles.read_untracked().len();
        self.status.tell(Notice::plain(msg!("print-progress", made, total = plan.len())));
        let Some(&level) = plan.get(made) else { return };
        self.task.run(Generate { level, seed: random::seed() }, move |puzzle| {
            let Some(puzzle) = puzzle else {
                return self.status.tell(Notice::warning(msg!("no-puzzle-found")));
            };
            let title = msg!("print-puzzle-title", number = made + 1, level = names::level(level));
            self.puzzles.write().push(Printable { title, givens: puzzle.givens, solution: puzzle.solution });
            self.make_next(plan);
        });
    }
}
