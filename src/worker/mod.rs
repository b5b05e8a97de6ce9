//! What the page asks of its worker. Both are always of one build, so this protocol is free to change.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::coach;
use super::watch::{Frame, Method, Watch};
use crate::exchange::{self, Form, Imported, qr};
use crate::game::{Board, check};
use crate::generate::{self, Generated, Order};
use crate::grid::{Candidate, CellSet, Grid};
use crate::logic::{Level, Rating, Technique, rating};
use crate::saves::{backup, squares};
use crate::solve::{Verdict, solve};

/// How many puzzles of a file cross to the page at a time.
pub const PAGE_SIZE: usize = 50;

pub trait Job: Into<Request> {
    type Reply: DeserializeOwned + 'static;
}

// The page links only the requests and replies. The bodies are reached from `Desk::answer` alone.
macro_rules! jobs {
    ($desk:ident; $($(#[$doc:meta])* $job:ident($($field:ident: $type:ty),*) -> $reply:ty $body:block)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($job(($($type,)*)),)*
        }

        $(
            $(#[$doc])*
            pub struct $job($(pub $type),*);

            impl Job for $job {
                type Reply = $reply;
            }

            impl From<$job> for Request {
                fn from($job($($field),*): $job) -> Self {
                    Self::$job(($($field,)*))
                }
            }
        )*

        fn run($desk: &mut Desk, request: Request) -> postcard::Result<Vec<u8>> {
            match request {
                $(Request::$job(($($field,)*)) => postcard::to_allocvec::<$reply>(&$body),)*
            }
        }
    };
}

jobs! {
    desk;
    Generate(level: Level, seed: u64) -> Option<Puzzle> {
        let order = Order { level: Some(level), seed, ..Order::default() };
        generate::generate(&order, &mut desk.progress).ok().map(Puzzle::from)
    }
    Daily(level: Level, year: u16, month: u8, day: u8) -> Option<Puzzle> {
        generate::daily(level, year, month, day).ok().map(Puzzle::from)
    }
    Solve(grid: Grid) -> Verdict { solve(&grid) }
    /// Only an unfinished grid with one solution has a rating.
    Rate(givens: Grid) -> Option<Rating> {
        let is_puzzle = matches!(solve(&givens), Verdict::Unique(solution) if solution != givens);
        is_puzzle.then(|| rating::grade(&givens)).flatten().map(|grade| grade.rating)
    }
    WrongEntries(board: Board) -> CellSet { check::wrong_entries(&board) }
    /// How many of a history's edits to keep, for the last board that could still be finished.
    LastSound(board: Board, history: String) -> Option<usize> { last_sound(&board, &history) }
    Hint(board: Board, ruled_out: Vec<Candidate>) -> coach::Hint { coach::hint(&board, &ruled_out) }
    TechniquesNeeded(givens: Grid) -> Vec<Technique> { coach::techniques_needed(&givens) }
    Catalog() -> Vec<coach::Chapter> { coach::catalog() }
    Lesson(technique: Technique, seed: u64) -> Option<coach::Lesson> { coach::lesson(technique, seed) }
    Practice(technique: Technique, seed: u64) -> Option<coach::Practice> { coach::practice(technique, seed) }
    Judge(technique: Technique, scene: coach::Scene, placed: Vec<Candidate>, struck: Vec<Candidate>)
        -> coach::Judgment { coach::judge(technique, &scene, &placed, &struck) }
    Seek(givens: Grid, method: Method, step: u64) -> Frame { desk.seek(givens, method, step) }
    /// Reads the file that comes with the request, and gives its first page.
    Read() -> Result<Page, String> { desk.read().map(|()| desk.page(0)) }
    TurnPage(start: usize) -> Page { desk.page(start) }
    Write(board: Board, form: Form) -> String { exchange::write(&board, form) }
    DrawQr(text: String) -> Option<qr::Qr> { qr::encode(&text) }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Puzzle {
    pub givens: Grid,
    pub solution: Grid,
    pub rating: Rating,
}

impl From<Generated> for Puzzle {
    fn from(generated: Generated) -> Self {
        Self { givens: generated.givens, solution: generated.solution, rating: generated.grade.rating }
    }
}

/// Some of a file's puzzles.
#[derive(Clone, Serialize, Deserialize)]
pub struct Page {
    pub start: usize,
    pub total: usize,
    pub puzzles: Vec<Imported>,
}

/// What a worker keeps between requests.
pub struct Desk {
    progress: fn(u8),
    file: Vec<u8>,
    puzzles: Vec<Imported>,
    watch: Option<((Grid, Method), Watch)>,
}

impl Desk {
    /// `progress` is told how much of its budget a long search has used, in percent.
    pub fn new(progress: fn(u8)) -> Self {
        Self { progress, file: Vec::new(), puzzles: Vec::new(), watch: None }
    }

    /// The encoded reply to an encoded request, or `None` if that was not one.
    pub fn answer(&mut self, request: &[u8], file: Vec<u8>) -> Option<Vec<u8>> {
        self.file = file;
        run(self, postcard::from_bytes(request).ok()?).ok()
    }

    fn seek(&mut self, givens: Grid, method: Method, step: u64) -> Frame {
        self.watch.take_if(|(subject, _)| *subject != (givens, method));
        let (_, watch) = self.watch.get_or_insert_with(|| ((givens, method), Watch::new(&givens, method)));
        watch.seek(step, Watch::BUDGET)
    }

    fn read(&mut self) -> Result<(), String> {
        let file = std::mem::take(&mut self.file);
        if backup::is_backup(&file) {
            return Err("this is a Ninefold backup; restore it from My games".into());
        }
        self.puzzles = exchange::read(&file).map_err(|error| error.to_string())?;
        Ok(())
    }

    fn page(&self, start: usize) -> Page {
        let puzzles = self.puzzles.iter().skip(start).take(PAGE_SIZE).cloned().collect();
        Page { start, total: self.puzzles.len(), puzzles }
    }
}

fn last_sound(board: &Board, history: &str) -> Option<usize> {
    let mut history = squares::read_history(board, history)?;
    let verdict = solve(&board.givens);
    let is_sound = |board: &Board| match &verdict {
        Verdict::Unique(solution) => coach::is_sound(board, solution),
        _ => check::wrong_entries(board).is_empty(),
    };
    while !is_sound(history.board()) {
        history.undo()?;
    }
    Some(history.done().len())
}
