//! JSON or XML within the text, gathered up to its end.

use super::{json, opensudoku};
use crate::exchange::error::{Fault, ReadError};
use crate::exchange::imported::Imported;
use crate::exchange::limits::MAX_FILE_BYTES;

pub struct EmbeddedDocument {
    syntax: DocumentSyntax,
    /// Each line ends with LF.
    text: String,
    first_line: u64,
}

enum DocumentSyntax {
    Json(json::Nesting),
    OpenSudoku,
}

/// What a document turns out to hold.
pub enum DocumentContent {
    Puzzles(Vec<Imported>),
    /// It was no document after all, and its lines are to be read as any others.
    PlainText,
}

impl EmbeddedDocument {
    /// The first document that starts in the line, still empty, and the line from there on.
    pub fn starting_in(line: &str, line_number: u64) -> Option<(Self, &str)> {
        if line.starts_with('#') {
            return None;
        }
        let json_start = json::start_in(line);
        let before_json = &line[..json_start.unwrap_or(line.len())];
        let (start, syntax) = match opensudoku::start_in(before_json) {
            Some(start) => (start, DocumentSyntax::OpenSudoku),
            None => (json_start?, DocumentSyntax::Json(json::Nesting::default())),
        };
        Some((Self { syntax, text: String::new(), first_line: line_number }, &line[start..]))
    }

    /// Adds a line. If the document ends in it, gives what comes after the end.
    pub fn push_line<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let end = match &mut self.syntax {
            DocumentSyntax::Json(nesting) => nesting.end_in(line),
            DocumentSyntax::OpenSudoku => opensudoku::end_in(line),
        };
        self.text.push_str(&line[..end.unwrap_or(line.len())]);
        self.text.push('\n');
        end.map(|end| &line[end..])
    }

    /// The final line end is not counted, as the input may have had none.
    pub fn is_too_large(&self) -> bool {
        self.text.len() > MAX_FILE_BYTES + 1
    }

    pub fn numbered_lines(&self) -> impl Iterator<Item = (u64, &str)> {
        (self.first_line..).zip(self.text.lines())
    }

    pub fn read(&self) -> Result<DocumentContent, ReadError> {
        match self.syntax {
            DocumentSyntax::OpenSudoku => {
                opensudoku::read(&self.text, self.first_line).map(DocumentContent::Puzzles)
            }
            DocumentSyntax::Json(_) => match json::read(&self.text) {
                Ok(puzzles) => Ok(DocumentContent::Puzzles(puzzles)),
                // Brackets without keys may be a grid in some programming language.
                Err(Fault::Damaged(_) | Fault::NoPuzzle) if !self.text.contains("\":") => {
                    Ok(DocumentContent::PlainText)
                }
                Err(fault) => Err(fault.at(self.first_line)),
            },
        }
    }
}
