//! The puzzles and faults found so far. A post may show one puzzle several times, and it counts once.

use std::mem;

use super::{Detail, Found};
use crate::exchange::error::Fault;
use crate::exchange::{Imported, ReadError};
use crate::grid::Grid;
use crate::grid::MarkedGrid;

/// How a puzzle was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Line,
    Link,
    Grid,
    Document,
}

pub struct Findings {
    detail: Detail,
    found: Vec<Found>,
    /// The last puzzle, unless a fault or the end of its story has come since.
    latest: Option<(Grid, Shape)>,
    /// Whether the latest puzzle is still the last of `found`, where it can be added to.
    holds_latest: bool,
    has_any: bool,
    has_links: bool,
    /// What was passed over as chat, but explains best why nothing was found.
    doubt: Option<ReadError>,
    /// A link without its puzzle is chat beside a grid, but a gap in a list of links.
    unresolved_link: Option<ReadError>,
}

impl Findings {
    pub const fn new(detail: Detail) -> Self {
        Self {
            detail,
            found: Vec::new(),
            latest: None,
            holds_latest: false,
            has_any: false,
            has_links: false,
            doubt: None,
            unresolved_link: None,
        }
    }

    pub const fn latest(&self) -> Option<&(Grid, Shape)> {
        self.latest.as_ref()
    }

    pub const fn has_any(&self) -> bool {
        self.has_any
    }

    /// Adds a puzzle, unless it is the latest one again in another shape.
    pub fn add(&mut self, puzzle: Imported, shape: Shape) {
        let givens = puzzle.givens();
        let is_repeat = self.latest().is_some_and(|latest| latest.1 != shape && latest.0 == givens);
        self.latest = Some((givens, shape));
        self.has_any = true;
        self.has_links |= shape == Shape::Link;
        if !is_repeat {
            self.found.push(Ok(puzzle));
            self.holds_latest = true;
        } else if puzzle.is_played() {
            self.revise(&|board| *board = puzzle.board());
        }
    }

    /// Adds entries or marks to the latest puzzle. If that has been handed over, they make a new one.
    pub fn revise(&mut self, change: &dyn Fn(&mut MarkedGrid)) {
        let (Some((givens, _)), Detail::Everything) = (self.latest, self.detail) else { return };
        if !mem::replace(&mut self.holds_latest, true) {
            self.found.push(Ok(givens.into()));
        }
        if let Some(Ok(puzzle)) = self.found.last_mut() {
            let mut board = puzzle.board();
            change(&mut board);
            *puzzle = Imported::from_board(board).titled(puzzle.title().unwrap_or_default());
        }
    }

    /// Says that nothing more belongs to the latest puzzle.
    pub const fn close(&mut self) {
        self.latest = None;
        self.holds_latest = false;
    }

    #[inline(never)]
    pub fn fail(&mut self, error: ReadError) {
        self.close();
        self.has_any = true;
        self.found.push(Err(error));
    }

    #[inline(never)]
    pub fn doubt(&mut self, error: ReadError) {
        self.doubt.get_or_insert(error);
    }

    pub fn unresolved_link(&mut self, line: u64) {
        self.unresolved_link.get_or_insert(Fault::NeedsServer.at(line));
    }

    /// Lets go of a puzzle that came on one line, since whoever sent it may be waiting for the answer.
    pub fn pause(&mut self) {
        self.holds_latest &= matches!(self.latest, Some((_, Shape::Grid)));
    }

    pub fn take(&mut self) -> Vec<Found> {
        self.holds_latest &= self.detail == Detail::Everything;
        let mut held = Vec::with_capacity(self.found.len());
        held.extend(self.found.pop_if(|_| self.holds_latest));
        mem::replace(&mut self.found, held)
    }

    /// `otherwise` is the fault if nothing at all was found.
    pub fn finish(mut self, otherwise: Fault) -> Vec<Found> {
        match self.unresolved_link {
            Some(error) if self.has_links || !self.has_any => self.found.push(Err(error)),
            _ if !self.has_any => self.found.push(Err(self.doubt.unwrap_or(otherwise.overall()))),
            _ => {}
        }
        self.found
    }
}
