//! One reader for every form.
//!
//! Bytes become lines (`encoding`), and the `scanner` hands each line to the form that it belongs to:
//! `text`, `links`, `json` or `opensudoku`. What they find is gathered in `findings`.

mod characters;
mod encoding;
mod findings;
mod json;
mod links;
mod marks;
mod opensudoku;
mod scanner;
mod snip;
mod text;

use std::mem;

use super::error::Fault;
use super::{Imported, ReadError};
use encoding::Decoder;
use scanner::Scanner;

/// The most that is held in memory at once: a file given whole, or a line or a document in a stream.
pub const MAX_FILE_BYTES: usize = 32 << 20;

/// A good amount to give a [`Reader`] at a time: its puzzles are still in the cache when they are used.
pub const CHUNK_BYTES: usize = 64 << 10;

const TOO_LARGE: Fault = Fault::TooLarge(crate::exchange::error::SizeLimit::Input);

/// Reads every puzzle in a file or a pasted text, whatever its form and encoding.
///
/// ```
/// let post = "Can anyone help?
///
///     . . . | . . . | 8 1 2
///     . 7 . | 8 . . | 9 3 .
///     . . . | . . . | . . 7
///     . . 2 | . 4 9 | . 6 .
///     . . . | . . 6 | . . .
///     . . 6 | . 8 7 | . . 1
///     . 2 8 | 3 . 1 | 7 . 9
///     . 9 . | . . . | 3 . 6
///     . . . | . . . | . . .";
/// let puzzles = ninefold::read(post.as_bytes())?;
/// assert!(puzzles[0].givens().to_string().starts_with("......812.7.8"));
///
/// let error = ninefold::read(post.replace('4', "A").as_bytes()).unwrap_err();
/// assert_eq!(error.to_string(), r#"line 6: the letter "A" in row 4, column 5 is neither a digit nor a blank"#);
/// # Ok::<(), ninefold::ReadError>(())
/// ```
///
/// # Errors
///
/// The first fault in the input, or that it has no puzzle, or that it is over 32 MB.
pub fn read(bytes: &[u8]) -> Result<Vec<Imported>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(TOO_LARGE.overall());
    }
    let mut puzzles = Vec::new();
    read_each(bytes, Detail::Everything, &mut |puzzle| puzzles.push(puzzle))?;
    Ok(puzzles)
}

/// Hands over each puzzle in turn, up to the first fault.
pub fn read_each(bytes: &[u8], detail: Detail, each: &mut dyn FnMut(Imported)) -> Result<(), ReadError> {
    let mut hand_over = |found: Vec<Found>| found.into_iter().try_for_each(|puzzle| puzzle.map(&mut *each));
    let mut reader = Reader::new(detail);
    for chunk in bytes.chunks(CHUNK_BYTES) {
        reader.push(chunk);
        hand_over(reader.take())?;
    }
    hand_over(reader.finish())
}

/// A puzzle, or why one could not be read.
pub type Found = Result<Imported, ReadError>;

/// How much of each puzzle is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// A puzzle is ready as soon as its givens are known.
    Givens,
    /// A puzzle waits until no further grid can add entries or marks to it.
    Everything,
}

/// Reads a stream of any length in bounded memory, and carries on after a fault.
pub struct Reader {
    decoder: Decoder,
    lines: Lines,
}

impl Reader {
    pub fn new(detail: Detail) -> Self {
        let lines = Lines { scanner: Scanner::new(detail), partial: Vec::new(), after_return: false };
        Self { decoder: Decoder::default(), lines }
    }

    /// Takes the next bytes, which may end anywhere.
    pub fn push(&mut self, bytes: &[u8]) {
        match self.decoder.decode(bytes) {
            Ok(text) => self.lines.push(&text),
            Err(fault) => self.lines.scanner.give_up(fault.overall()),
        }
    }

    /// Says that nothing more has arrived for now, so that a puzzle that looks whole need not wait.
    pub fn pause(&mut self) {
        if self.lines.partial.is_empty() {
            self.lines.scanner.pause();
        }
    }

    /// What is ready so far, in order.
    pub fn take(&mut self) -> Vec<Found> {
        self.lines.scanner.take()
    }

    /// Whether a fault has made the rest of the input of no use.
    pub fn has_given_up(&self) -> bool {
        self.lines.scanner.has_given_up()
    }

    /// Ends the input, and gives whatever is left.
    pub fn finish(mut self) -> Vec<Found> {
        self.lines.push(&self.decoder.finish());
        self.lines.scanner.line(&self.lines.partial);
        self.lines.scanner.finish()
    }
}

/// Splits text at LF, CRLF or CR.
struct Lines {
    scanner: Scanner,
    partial: Vec<u8>,
    after_return: bool,
}

impl Lines {
    fn push(&mut self, mut text: &[u8]) {
        while !text.is_empty() && !self.scanner.has_given_up() {
            if mem::take(&mut self.after_return) && text[0] == b'\n' {
                text = &text[1..];
            }
            let Some(end) = memchr::memchr2(b'\n', b'\r', text) else {
                self.partial.extend_from_slice(text);
                if self.partial.len() > MAX_FILE_BYTES {
                    self.scanner
                        .give_up(Fault::TooLarge(crate::exchange::error::SizeLimit::TextLine).overall());
                }
                return;
            };
            if self.partial.is_empty() {
                self.scanner.line(&text[..end]);
            } else {
                self.partial.extend_from_slice(&text[..end]);
                self.scanner.line(&mem::take(&mut self.partial));
            }
            self.after_return = text[end] == b'\r';
            text = &text[end + 1..];
        }
    }
}
