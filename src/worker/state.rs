use serde::{Deserialize, Serialize};

use crate::exchange::{self, Detail, Imported};
use crate::grid::Grid;
use crate::saves::backup;
use crate::text::{Message, msg};
use crate::watch::{Frame, Method, Watch};

/// How many puzzles of a file cross to the page at a time.
pub const PAGE_SIZE: usize = 50;
const MOST_FAULTS_NAMED: usize = 3;

/// Some of a file's puzzles.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct CollectionPage {
    /// From 0.
    pub number: usize,
    /// How many puzzles the whole file has.
    pub total: usize,
    pub puzzles: Vec<Imported>,
    /// Names those of the file's puzzles that could not be read, if there were any.
    pub left_out: Option<Message>,
}

/// What a worker keeps between requests.
pub struct WorkerState {
    pub(super) report_progress: fn(u8),
    /// The file that came with the current request.
    pub(super) file: Vec<u8>,
    collection: Vec<Imported>,
    left_out: Option<Message>,
    watch: Option<((Grid, Method), Watch)>,
}

impl WorkerState {
    /// `report_progress` is told how much of its budget a long search has used, in percent.
    pub fn new(report_progress: fn(u8)) -> Self {
        Self { report_progress, file: Vec::new(), collection: Vec::new(), left_out: None, watch: None }
    }

    pub(super) fn seek(&mut self, givens: Grid, method: Method, step: u64) -> Frame {
        self.watch.take_if(|(subject, _)| *subject != (givens, method));
        let (_, watch) = self.watch.get_or_insert_with(|| ((givens, method), Watch::new(&givens, method)));
        watch.seek(step, Watch::BUDGET)
    }

    /// The page has already refused a file that is too large.
    pub(super) fn read_file(&mut self) -> Result<CollectionPage, Message> {
        let file = std::mem::take(&mut self.file);
        if backup::is_backup(&file) {
            return Err(msg!("import-is-backup"));
        }
        let (mut puzzles, mut first_faults, mut faults) = (Vec::new(), Vec::new(), 0_usize);
        for result in exchange::read_each(&file, Detail::Everything) {
            match result {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(error) => {
                    faults += 1;
                    if faults <= MOST_FAULTS_NAMED {
                        first_faults.push(msg!("import-failed", cause = error.message()));
                    }
                }
            }
        }
        if puzzles.is_empty() {
            return Err(first_faults.into_iter().next().unwrap_or_default());
        }
        self.collection = puzzles;
        self.left_out =
            (faults > 0).then(|| msg!("import-left-out", faults, causes = Message::sentences(first_faults)));
        Ok(self.page(0))
    }

    pub(super) fn page(&self, number: usize) -> CollectionPage {
        let puzzles = self.collection.chunks(PAGE_SIZE).nth(number).unwrap_or_default().to_vec();
        CollectionPage { number, total: self.collection.len(), puzzles, left_out: self.left_out.clone() }
    }
}
