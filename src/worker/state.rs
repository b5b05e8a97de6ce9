use serde::{Deserialize, Serialize};

use crate::exchange::{self, Imported};
use crate::grid::Grid;
use crate::saves::backup;
use crate::text::{Message, msg};
use crate::watch::{Frame, Method, Watch};

/// How many puzzles of a file cross to the page at a time.
pub const PAGE_SIZE: usize = 50;

/// Some of a file's puzzles.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct CollectionPage {
    /// From 0.
    pub number: usize,
    /// How many puzzles the whole file has.
    pub total: usize,
    pub puzzles: Vec<Imported>,
}

/// What a worker keeps between requests.
pub struct WorkerState {
    pub(super) report_progress: fn(u8),
    /// The file that came with the current request.
    pub(super) file: Vec<u8>,
    collection: Vec<Imported>,
    watch: Option<((Grid, Method), Watch)>,
}

impl WorkerState {
    /// `report_progress` is told how much of its budget a long search has used, in percent.
    pub fn new(report_progress: fn(u8)) -> Self {
        Self { report_progress, file: Vec::new(), collection: Vec::new(), watch: None }
    }

    pub(super) fn seek(&mut self, givens: Grid, method: Method, step: u64) -> Frame {
        self.watch.take_if(|(subject, _)| *subject != (givens, method));
        let (_, watch) = self.watch.get_or_insert_with(|| ((givens, method), Watch::new(&givens, method)));
        watch.seek(step, Watch::BUDGET)
    }

    pub(super) fn read_file(&mut self) -> Result<CollectionPage, Message> {
        let file = std::mem::take(&mut self.file);
        if backup::is_backup(&file) {
            return Err(msg!("import-is-backup"));
        }
        self.collection =
            exchange::read(&file).map_err(|error| msg!("import-failed", cause = error.message()))?;
        Ok(self.page(0))
    }

    pub(super) fn page(&self, number: usize) -> CollectionPage {
        let puzzles = self.collection.chunks(PAGE_SIZE).nth(number).unwrap_or_default().to_vec();
        CollectionPage { number, total: self.collection.len(), puzzles }
    }
}
