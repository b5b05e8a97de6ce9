//! Gathers the puzzles to print, with their solutions.

use leptos::prelude::*;

use crate::grid::Grid;
use crate::logic::Level;
use crate::play::Notice;
use crate::solve::Verdict;
use crate::text::{Message, msg, names};
use crate::ui::context::{StatusContext, use_status};
use crate::ui::hooks::{Task, use_task};
use crate::worker::{Generate, Solve};

#[derive(Clone)]
pub struct Printable {
    pub title: Message,
    pub givens: Grid,
    pub verdict: Verdict,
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
        self.status.clear();
        self.task.run(Solve { grid: givens }, move |verdict| {
            match verdict {
                Verdict::Unique(_) => {}
                Verdict::Multiple(..) => self.status.tell(Notice::warning(msg!("print-several"))),
                Verdict::Invalid | Verdict::Unsolvable => {
                    self.status.tell(Notice::warning(msg!("print-unsolvable")));
                }
            }
            self.puzzles.set(vec![Printable { title, givens, verdict }]);
        });
    }

    /// Makes a puzzle for each level and seed.
    pub fn make_booklet(self, plan: Vec<(Level, u64)>) {
        self.puzzles.set(Vec::new());
        if plan.is_empty() {
            self.task.cancel();
            return self.status.tell(Notice::warning(msg!("print-no-level")));
        }
        self.make_next(plan);
    }

    fn make_next(self, plan: Vec<(Level, u64)>) {
        let made = self.puzzles.read_untracked().len();
        self.status.tell(Notice::plain(msg!("print-progress", made, total = plan.len())));
        let Some(&(level, seed)) = plan.get(made) else { return };
        self.task.run(Generate { level, seed }, move |puzzle| {
            let Some(puzzle) = puzzle else {
                return self.status.tell(Notice::warning(msg!("no-puzzle-found")));
            };
            let title = msg!("print-puzzle-title", number = made + 1, level = names::level(level));
            let verdict = Verdict::Unique(puzzle.solution);
            self.puzzles.write().push(Printable { title, givens: puzzle.givens, verdict });
            self.make_next(plan);
        });
    }
}
