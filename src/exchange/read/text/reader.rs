//! Reads plain text line by line, keeping what each line says about those to come.

use std::mem;

use super::block::RowBlock;
use super::continuation::Continuation;
use super::layout::LocatedGrid;
use super::role::{LineRole, role_of};
use super::row::DrawnRow;
use super::sdk::{self, SdkSection};
use super::{hodoku, prose};
use crate::exchange::error::{Fault, ReadError};
use crate::exchange::imported::Imported;
use crate::exchange::read::characters::plain;
use crate::exchange::read::findings::{Findings, Notation};
use crate::exchange::read::raw_grid::board_of_cells;
use crate::exchange::read::{links, one_line};

#[derive(Default)]
pub struct TextReader {
    block: RowBlock,
    /// Whether the block has Simple Sudoku's frame, with stars at its corners.
    is_framed: bool,
    /// The section that the next grid is in.
    section: Option<SdkSection>,
    /// Whether the last grid was in a section.
    follows_section: bool,
    continuation: Continuation,
    /// The title for the next grid, or empty.
    heading: String,
    /// Whether full grids have been announced as solutions.
    expects_solutions: bool,
    /// Whether a table's header has promised a solution beside each puzzle.
    has_solution_column: bool,
}

impl TextReader {
    pub fn read_line(&mut self, original: &str, line_number: u64, findings: &mut Findings) {
        let line = plain(original);
        let line = prose::without_quote_marks(&line);
        if prose::is_comment(line) {
            if let Some(title) = sdk::title(original) {
                self.end_block(findings);
                self.heading = title.into();
            }
        } else if let Some(section) = SdkSection::named(line, self.follows_section) {
            self.end_block(findings);
            self.section = Some(section);
        } else if let Some(board) = hodoku::read(line) {
            self.end_block(findings);
            match board {
                Ok(board) => findings.add(Imported::from_board(board), Notation::OneLine),
                Err(fault) => findings.fail(fault.at(line_number)),
            }
        } else if links::are_in(line) {
            self.end_block(findings);
            let rest = links::read(line, line_number, findings);
            self.read_one_line_puzzles(&rest, line_number, findings);
        } else if !self.read_one_line_puzzles(line, line_number, findings) {
            match role_of(line, line_number) {
                LineRole::Row(row) => self.add_row(row, findings),
                LineRole::Rule => self.is_framed |= line.trim_start().starts_with("*-"),
                LineRole::Gap => self.note_gap(findings),
                LineRole::Words => self.note_words(original, findings),
            }
        }
    }

    /// Says whether the line has puzzles, or something that was meant for one.
    fn read_one_line_puzzles(&mut self, line: &str, line_number: u64, findings: &mut Findings) -> bool {
        let puzzles = if self.has_solution_column {
            one_line::puzzles_in_record(line)
        } else {
            one_line::puzzles_in(line)
        };
        match puzzles {
            Ok(puzzles) => {
                let Some(first) = puzzles.first() else { return false };
                self.expects_solutions |= first.givens().is_full() && prose::mentions_solution(line);
                for puzzle in puzzles {
                    self.add_one_line_puzzle(puzzle, findings);
                }
            }
            Err(fault) => self.fail(fault.at(line_number), findings),
        }
        true
    }

    pub fn add_one_line_puzzle(&mut self, puzzle: Imported, findings: &mut Findings) {
        self.end_block(findings);
        self.continuation = Continuation::default();
        self.add_unless_solution(puzzle, Notation::OneLine, findings);
    }

    /// A solution with nothing before it is all there is to read, so it counts.
    fn add_unless_solution(&mut self, puzzle: Imported, notation: Notation, findings: &mut Findings) {
        self.expects_solutions = self.expects_solutions && puzzle.givens().is_full();
        if !self.expects_solutions || !findings.has_any() {
            findings.add(puzzle, notation);
        }
        self.heading.clear();
    }

    fn fail(&mut self, error: ReadError, findings: &mut Findings) {
        self.end_block(findings);
        findings.fail(error);
    }

    fn add_row(&mut self, row: DrawnRow, findings: &mut Findings) {
        let follows_one_line_puzzle =
            self.block.is_empty() && findings.latest_notation() == Some(Notation::OneLine);
        if row.is_whole_puzzle() {
            match board_of_cells(&row.cells) {
                Ok(board) => self.add_one_line_puzzle(Imported::from_board(board), findings),
                Err(fault) => self.fail(fault.at(row.line_number), findings),
            }
        } else if follows_one_line_puzzle && row.is_cut_off_puzzle() {
            findings.fail(Fault::CellCount(row.cells.len()).at(row.line_number));
        } else {
            self.block.push(row);
            if self.block.is_full() {
                self.end_block(findings);
            }
        }
    }

    fn note_gap(&mut self, findings: &mut Findings) {
        if self.block.push_gap() && self.block.ends_at_gap() {
            self.end_block(findings);
        }
    }

    fn note_words(&mut self, line: &str, findings: &mut Findings) {
        self.end_block(findings);
        self.block.note_words();
        self.is_framed = false;
        self.expects_solutions |= prose::mentions_solution(line);
        self.has_solution_column |= prose::heads_solution_column(line);
        self.heading = prose::heading(line).unwrap_or_default().into();
    }

    pub fn pause(&mut self, findings: &mut Findings) {
        if self.block.is_plainly_whole() {
            self.end_block(findings);
        }
    }

    /// Reads the rows that have gathered. The check is apart from the work, since the fast path calls it.
    #[inline]
    pub fn end_block(&mut self, findings: &mut Findings) {
        if !self.block.is_empty() {
            self.read_block(findings);
        }
    }

    fn read_block(&mut self, findings: &mut Findings) {
        let is_framed = mem::take(&mut self.is_framed);
        for grid in self.block.take(findings) {
            let section = self.section.take();
            self.follows_section = section.is_some();
            if section == Some(SdkSection::Unknown) {
                continue;
            }
            let added = grid.and_then(|grid| self.add_grid(grid, section, is_framed, findings));
            if let Err(error) = added
                && !section.is_some_and(SdkSection::is_optional)
            {
                findings.fail(error);
            }
        }
    }

    /// A grid is either more about the latest puzzle, or a new one.
    fn add_grid(
        &mut self,
        LocatedGrid { grid, first_line }: LocatedGrid,
        section: Option<SdkSection>,
        is_framed: bool,
        findings: &mut Findings,
    ) -> Result<(), ReadError> {
        match (section, findings.latest_givens()) {
            (Some(section), Some(_)) if section.is_progress() => {
                findings.revise_latest(|board| section.apply(&grid, board));
            }
            (None, Some(givens)) if self.continuation.accepts(&grid, is_framed, givens) => {
                self.continuation.add(&grid, findings);
            }
            _ => {
                self.expects_solutions |= section == Some(SdkSection::Solution);
                let board = grid.board().map_err(|fault| fault.at(first_line))?;
                self.add_unless_solution(
                    Imported::from_board(board).titled(&self.heading),
                    Notation::Grid,
                    findings,
                );
                self.continuation = Continuation::start(&grid, is_framed, findings);
            }
        }
        Ok(())
    }
}
