//! JSON, XML or HTML within the text, gathered up to its end.

use super::collection::{CollectionItem, with_places};
use super::findings::ReadResult;
use super::json;
use super::markup::{Element, OpenElement, ksudoku, opensudoku, script, table};
use crate::exchange::error::Fault;
use crate::exchange::limits::MAX_FILE_BYTES;

pub struct EmbeddedDocument {
    syntax: DocumentSyntax,
    /// Each line ends with LF.
    text: String,
    first_line: u64,
}

enum DocumentSyntax {
    Json(json::Nesting),
    Markup(OpenElement),
}

/// What a document turns out to hold.
pub enum DocumentContent {
    Puzzles(Vec<ReadResult>),
    /// Numbered lines of text that say the same.
    Rows(Vec<(u64, String)>),
    /// It was no document after all, and its lines are to be read as any others.
    PlainText,
}

impl EmbeddedDocument {
    /// The first document that starts in the line, still empty, and where it starts.
    pub fn starting_in(line: &str, line_number: u64) -> Option<(Self, usize)> {
        if line.starts_with('#') {
            return None;
        }
        let json_start = json::start_in(line);
        let before_json = &line[..json_start.unwrap_or(line.len())];
        let (start, syntax) = match Element::first_in(before_json) {
            Some((start, element)) => (start, DocumentSyntax::Markup(OpenElement::new(element))),
            None => (json_start?, DocumentSyntax::Json(json::Nesting::default())),
        };
        Some((Self { syntax, text: String::new(), first_line: line_number }, start))
    }

    /// Whether it is only a part of a web page, whose other parts may have puzzles too.
    pub const fn is_html(&self) -> bool {
        matches!(
            self.syntax,
            DocumentSyntax::Markup(OpenElement { element: Element::Table | Element::Script, .. })
        )
    }

    /// Adds a line. If the document ends in it, gives what comes after the end.
    pub fn push_line<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let end = match &mut self.syntax {
            DocumentSyntax::Json(nesting) => nesting.end_in(line),
            DocumentSyntax::Markup(open) => open.end_in(line),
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

    pub fn read(&self) -> DocumentContent {
        let DocumentSyntax::Markup(open) = &self.syntax else { return self.read_json() };
        match open.element {
            Element::OpenSudoku => self.puzzles(opensudoku::read(&self.text)),
            Element::Ksudoku => {
                self.puzzles(vec![CollectionItem { offset: 0, puzzle: ksudoku::read(&self.text) }])
            }
            Element::Script => match script::read(&self.text) {
                items if items.is_empty() => DocumentContent::PlainText,
                items => self.puzzles(items),
            },
            Element::Table => match table::as_lines(&self.text, self.first_line) {
                rows if rows.is_empty() => DocumentContent::PlainText,
                rows => DocumentContent::Rows(rows),
            },
        }
    }

    fn read_json(&self) -> DocumentContent {
        let items = json::items_in(&self.text);
        // Brackets without keys may be a grid or a list in some programming language.
        let is_unread =
            items.is_empty() || items.iter().any(|item| matches!(item.puzzle, Err(Fault::Damaged(_))));
        if is_unread && !self.text.contains("\":") { DocumentContent::PlainText } else { self.puzzles(items) }
    }

    fn puzzles(&self, mut items: Vec<CollectionItem>) -> DocumentContent {
        if items.is_empty() {
            items.push(CollectionItem { offset: 0, puzzle: Err(Fault::NoPuzzle) });
        }
        DocumentContent::Puzzles(with_places(items, &self.text, self.first_line))
    }
}
