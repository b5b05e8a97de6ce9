//! Hands each line of text to the form that it belongs to.

use super::document::{DocumentContent, EmbeddedDocument};
use super::findings::{Detail, Findings, ReadResult};
use super::sukaku::SukakuLines;
use super::text::TextReader;
use super::{encoding, one_line};
use crate::exchange::error::{Fault, ReadError, SizeLimit};

/// NEL and the line and paragraph separators. They end a line, but do not advance its number.
const UNICODE_LINE_ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

pub struct Scanner {
    findings: Findings,
    text: TextReader,
    open_document: Option<EmbeddedDocument>,
    sukaku: SukakuLines,
    line_number: u64,
    is_empty: bool,
    has_given_up: bool,
}

impl Scanner {
    pub fn new(detail: Detail) -> Self {
        Self {
            findings: Findings::new(detail),
            text: TextReader::default(),
            open_document: None,
            sukaku: SukakuLines::default(),
            line_number: 0,
            is_empty: true,
            has_given_up: false,
        }
    }

    pub fn read_line(&mut self, bytes: &[u8]) {
        self.line_number += 1;
        if self.has_given_up {
            return;
        }
        if self.open_document.is_none() && self.sukaku.push(bytes, self.line_number) {
            if let Some(word) = self.sukaku.take_whole() {
                self.read_bytes(word.as_bytes());
            }
            return;
        }
        if !self.sukaku.is_empty() {
            self.end_sukaku();
        }
        self.read_bytes(bytes);
    }

    /// Reads the lines that were held back, since they made no Sukaku.
    fn end_sukaku(&mut self) {
        let current = self.line_number;
        for (line_number, line) in self.sukaku.take_lines() {
            self.line_number = line_number;
            self.read_bytes(&line);
        }
        self.line_number = current;
    }

    #[inline]
    fn read_bytes(&mut self, bytes: &[u8]) {
        // The fast path. Big files are made of such lines, and the full search would take longer than solving.
        if self.open_document.is_none()
            && let Some(givens) = one_line::bare_grid(bytes)
        {
            self.text.add_one_line_puzzle(givens.into(), &mut self.findings);
            return;
        }
        let line = encoding::text_of(bytes);
        let line = line.trim_start_matches('\u{feff}');
        self.is_empty &= line.trim().is_empty();
        if line.is_ascii() {
            self.scan(line);
        } else {
            for part in line.split(UNICODE_LINE_ENDS) {
                self.scan(part);
            }
        }
    }

    /// One line may end a document, hold several more, and go on as text.
    fn scan(&mut self, line: &str) {
        let mut rest = line;
        while let Some((mut document, inside)) = self.document_in(rest) {
            let after = document.push_line(inside);
            if document.is_too_large() {
                self.give_up(Fault::TooLarge(SizeLimit::Input).at(self.line_number));
                return;
            }
            let Some(after) = after else {
                self.open_document = Some(document);
                return;
            };
            self.read_document(&document);
            rest = after;
        }
        self.text.read_line(rest, self.line_number, &mut self.findings);
    }

    /// The document that goes on or starts in the line, and the line from there on.
    fn document_in<'a>(&mut self, line: &'a str) -> Option<(EmbeddedDocument, &'a str)> {
        if let Some(document) = self.open_document.take() {
            return Some((document, line));
        }
        let (document, start) = EmbeddedDocument::starting_in(line, self.line_number)?;
        if document.is_html() {
            self.text.read_line(&line[..start], self.line_number, &mut self.findings);
        } else {
            self.text.note_if_unread_row(line, self.line_number);
        }
        self.text.end_block(&mut self.findings);
        self.text.note_label(&line[..start]);
        Some((document, &line[start..]))
    }

    fn read_document(&mut self, document: &EmbeddedDocument) {
        match document.read() {
            DocumentContent::Puzzles(results) => self.text.add_document(results, &mut self.findings),
            DocumentContent::Rows(rows) => {
                for (line_number, row) in rows {
                    self.text.read_line(&row, line_number, &mut self.findings);
                }
            }
            DocumentContent::PlainText => {
                for (line_number, line) in document.numbered_lines() {
                    self.text.read_line(line, line_number, &mut self.findings);
                }
            }
        }
    }

    pub fn give_up(&mut self, error: ReadError) {
        self.end_sukaku();
        self.findings.fail(error);
        self.has_given_up = true;
    }

    pub const fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    pub fn pause(&mut self) {
        self.end_sukaku();
        self.text.pause(&mut self.findings);
        self.findings.pause();
    }

    pub fn take(&mut self) -> Vec<ReadResult> {
        self.findings.take()
    }

    pub fn finish(mut self) -> Vec<ReadResult> {
        self.end_sukaku();
        if let Some(document) = self.open_document.take() {
            self.read_document(&document);
        }
        self.text.end_block(&mut self.findings);
        self.findings.finish(if self.is_empty { Fault::Empty } else { Fault::NoPuzzle })
    }
}
