//! Plain text: one-line puzzles, drawn grids and spreadsheets, among titles, comments and chat.

mod block;
mod cells;
mod hodoku;
mod layout;
mod line;
mod row;
mod sdk;
mod sequel;

pub use cells::cells_in;
pub use line::{bare_line, puzzles_in};

use std::mem;

use super::characters::{mentions, plain};
use super::findings::{Findings, Shape};
use super::links;
use super::marks::{Marks, extends};
use super::snip::Snip;
use crate::exchange::error::Fault;
use crate::exchange::{Imported, ReadError};
use block::Block;
use row::{Drawn, Row};
use sdk::Section;
use sequel::Story;

const SOLUTION_WORDS: &[&str] = &["solution", "answer", "solved"];

/// What the lines so far say about those to come.
#[derive(Default)]
pub struct Text {
    block: Block,
    /// Whether the block has Simple Sudoku's frame, with stars at its corners.
    is_framed: bool,
    section: Section,
    story: Story,
    /// The title for the next grid.
    heading: String,
    /// Whether full grids have been announced as solutions.
    expects_solutions: bool,
    /// Whether a table's header has promised a solution beside each puzzle.
    has_solution_column: bool,
    /// Whether the last grid was in a named section.
    has_sections: bool,
}

impl Text {
    pub fn scan(&mut self, raw: &str, number: u64, findings: &mut Findings) {
        let line = plain(raw);
        let line = without_quote_marks(&line);
        if is_comment(line) {
            if let Some(title) = sdk::title(raw) {
                self.end_grid(findings);
                self.heading = title.into();
            }
        } else if let Some(section) = Section::named(line, self.has_sections) {
            self.end_grid(findings);
            self.section = section;
        } else if let Some(board) = hodoku::read(line) {
            self.end_grid(findings);
            match board {
                Ok(board) => findings.add(Imported::from_board(board), Shape::Line),
                Err(fault) => findings.fail(fault.at(number)),
            }
        } else if links::are_in(line) {
            self.end_grid(findings);
            let rest = links::read(line, number, findings);
            self.scan_one_liners(&rest, number, findings);
        } else if !self.scan_one_liners(line, number, findings) {
            match row::read(line, number) {
                Drawn::Row(row) => self.add_row(row, findings),
                Drawn::Rule => self.is_framed |= line.trim_start().starts_with("*-"),
                Drawn::Gap if self.block.gap() => self.end_grid(findings),
                Drawn::Gap => {}
                Drawn::Words => self.note_words(raw, findings),
            }
        }
    }

    /// Whether the line has puzzles, or something that was meant for one.
    fn scan_one_liners(&mut self, line: &str, number: u64, findings: &mut Findings) -> bool {
        match line::puzzles_in(line, self.has_solution_column) {
            Ok(puzzles) if puzzles.is_empty() => return false,
            Ok(puzzles) => {
                self.expects_solutions |= puzzles[0].givens().is_full() && mentions(line, SOLUTION_WORDS);
                puzzles.into_iter().for_each(|puzzle| self.add_line(puzzle, findings));
            }
            Err(fault) => self.fail(fault.at(number), findings),
        }
        true
    }

    pub fn add_line(&mut self, puzzle: Imported, findings: &mut Findings) {
        self.end_grid(findings);
        self.story = Story::default();
        self.add(puzzle, Shape::Line, findings);
    }

    fn add(&mut self, puzzle: Imported, shape: Shape, findings: &mut Findings) {
        self.expects_solutions = self.expects_solutions && puzzle.givens().is_full();
        if !(self.expects_solutions && findings.has_any()) {
            findings.add(puzzle, shape);
        }
        self.heading.clear();
    }

    fn fail(&mut self, error: ReadError, findings: &mut Findings) {
        self.end_grid(findings);
        findings.fail(error);
    }

    fn add_row(&mut self, row: Row, findings: &mut Findings) {
        let follows_line = self.block.is_empty() && matches!(findings.latest(), Some((_, Shape::Line)));
        if row.is_whole_puzzle() {
            match Marks::new(&row.marks).and_then(|marks| marks.board()) {
                Ok(board) => self.add_line(Imported::from_board(board), findings),
                Err(fault) => self.fail(fault.at(row.line), findings),
            }
        } else if follows_line && row.is_stump() {
            findings.fail(Fault::CellCount(row.marks.len()).at(row.line));
        } else if self.block.push(row) {
            self.end_grid(findings);
        }
    }

    fn note_words(&mut self, raw: &str, findings: &mut Findings) {
        self.end_grid(findings);
        self.block.interrupt();
        self.is_framed = false;
        let words = raw.trim_matches([' ', '\t', ',', ';', '"', '*', '=', '-', '\u{feff}']);
        self.expects_solutions |= mentions(words, SOLUTION_WORDS);
        self.has_solution_column |= line::heads_solutions(raw);
        let is_title = words.len() <= 80 && !words.has_any(":?\t`[<");
        self.heading = if is_title && !words.ends_with(['.', '!']) { words.into() } else { String::new() };
    }

    pub fn pause(&mut self, findings: &mut Findings) {
        if self.block.is_plainly_whole() {
            self.end_grid(findings);
        }
    }

    /// Reads the rows that have gathered.
    #[inline]
    pub fn end_grid(&mut self, findings: &mut Findings) {
        if !self.block.is_empty() {
            self.read_block(findings);
        }
    }

    fn read_block(&mut self, findings: &mut Findings) {
        let is_framed = mem::take(&mut self.is_framed);
        for grid in self.block.take(findings) {
            let section = mem::take(&mut self.section);
            self.has_sections = section != Section::None;
            if section == Section::Unknown {
                continue;
            }
            let added = grid.and_then(|(marks, line)| {
                self.add_grid(&marks, section, is_framed, findings).map_err(|fault| fault.at(line))
            });
            if let (Err(error), false) = (added, section.is_optional()) {
                findings.fail(error);
            }
        }
    }

    fn add_grid(
        &mut self,
        marks: &Marks,
        section: Section,
        is_framed: bool,
        findings: &mut Findings,
    ) -> Result<(), Fault> {
        if section.is_progress() && findings.latest().is_some() {
            findings.revise(&|board| section.apply(marks, board));
            return Ok(());
        }
        let is_sequel = section == Section::None
            && findings.latest().is_some_and(|(givens, _)| {
                extends(&marks.grid(), givens) && self.story.goes_on(givens, marks, is_framed)
            });
        if is_sequel {
            self.story.add(marks, findings);
        } else {
            self.expects_solutions |= section == Section::Solution;
            self.add(Imported::from_board(marks.board()?).titled(&self.heading), Shape::Grid, findings);
            self.story = Story::start(marks, is_framed, findings);
        }
        Ok(())
    }
}

/// The line without the `>` that mail and chat put before a quotation.
fn without_quote_marks(mut line: &str) -> &str {
    while let Some(quoted) = line.trim_start_matches(' ').strip_prefix('>') {
        line = quoted;
    }
    line
}

/// `#12` numbers a puzzle or points out a cell, and `#/` starts a link.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") };
    let word = rest.until(" \t:");
    let is_number = (1..=7).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit());
    !is_number && !rest.starts_with('/')
}
