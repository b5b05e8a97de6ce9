//! Hands each line to the form that it belongs to.

use super::findings::{Findings, Shape};
use super::snip::Snip;
use super::text::{self, Text};
use super::{Detail, Found, MAX_FILE_BYTES, TOO_LARGE, encoding, json, opensudoku};
use crate::exchange::error::Fault;
use crate::exchange::{Imported, ReadError};

/// JSON or XML within the text, gathered up to its end.
struct Document {
    syntax: Syntax,
    text: String,
    first_line: u64,
}

enum Syntax {
    Json(json::Nesting),
    OpenSudoku,
}

pub struct Scanner {
    findings: Findings,
    text: Text,
    document: Option<Document>,
    line: u64,
    is_empty: bool,
    has_given_up: bool,
}

impl Scanner {
    pub fn new(detail: Detail) -> Self {
        let (findings, text) = (Findings::new(detail), Text::default());
        Self { findings, text, document: None, line: 0, is_empty: true, has_given_up: false }
    }

    pub fn line(&mut self, bytes: &[u8]) {
        self.line += 1;
        if self.has_given_up {
            return;
        }
        if let (None, Some(grid)) = (&self.document, text::bare_line(bytes)) {
            return self.text.add_line(grid.into(), &mut self.findings);
        }
        let line = encoding::text_of(bytes);
        let line = line.trim_start_matches('\u{feff}');
        self.is_empty &= line.trim().is_empty();
        if line.is_ascii() {
            self.scan(line);
        } else {
            line.split(['\u{85}', '\u{2028}', '\u{2029}']).for_each(|line| self.scan(line));
        }
    }

    fn scan(&mut self, line: &str) {
        let mut rest = line;
        loop {
            let Some(mut document) = self.document.take().or_else(|| self.begin_document(&mut rest)) else {
                return self.text.scan(rest, self.line, &mut self.findings);
            };
            let end = match &mut document.syntax {
                Syntax::Json(nesting) => nesting.end_in(rest),
                Syntax::OpenSudoku => opensudoku::end_in(rest),
            };
            let (inside, after) = rest.split_at(end.unwrap_or(rest.len()));
            document.text.push_str(inside);
            document.text.push('\n');
            match end {
                _ if document.text.len() > MAX_FILE_BYTES + 1 => {
                    return self.give_up(TOO_LARGE.at(self.line));
                }
                Some(_) => self.read_document(&document),
                None => return self.document = Some(document),
            }
            rest = after;
        }
    }

    /// If a document starts in the line, moves the line up to there.
    fn begin_document(&mut self, line: &mut &str) -> Option<Document> {
        let json_start = json::start_in(line);
        let (start, syntax) = match opensudoku::start_in(&line[..json_start.unwrap_or(line.len())]) {
            _ if line.starts_with('#') => return None,
            Some(start) => (start, Syntax::OpenSudoku),
            None => (json_start?, Syntax::Json(json::Nesting::default())),
        };
        *line = &line[start..];
        self.text.end_grid(&mut self.findings);
        Some(Document { syntax, text: String::new(), first_line: self.line })
    }

    fn read_document(&mut self, Document { syntax, text, first_line }: &Document) {
        let puzzles: Result<Vec<Imported>, _> = match syntax {
            Syntax::OpenSudoku => opensudoku::read(text, *first_line),
            Syntax::Json(_) => match json::read(text) {
                // Brackets without keys may be a grid in some programming language.
                Err(Fault::Damaged(_) | Fault::NoPuzzle) if !text.has("\":") => {
                    let lines = (*first_line..).zip(text.lines());
                    return lines.for_each(|(number, line)| self.text.scan(line, number, &mut self.findings));
                }
                puzzles => puzzles.map_err(|fault| fault.at(*first_line)),
            },
        };
        match puzzles {
            Ok(puzzles) => puzzles.into_iter().for_each(|puzzle| self.findings.add(puzzle, Shape::Document)),
            Err(error) => self.findings.fail(error),
        }
    }

    pub fn give_up(&mut self, error: ReadError) {
        self.findings.fail(error);
        self.has_given_up = true;
    }

    pub const fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    pub fn pause(&mut self) {
        self.text.pause(&mut self.findings);
        self.findings.pause();
    }

    pub fn take(&mut self) -> Vec<Found> {
        self.findings.take()
    }

    pub fn finish(mut self) -> Vec<Found> {
        if let Some(document) = self.document.take() {
            self.read_document(&document);
        }
        self.text.end_grid(&mut self.findings);
        self.findings.finish(if self.is_empty { Fault::Empty } else { Fault::NoPuzzle })
    }
}
