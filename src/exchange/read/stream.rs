//! Reading input that arrives in pieces.

use super::encoding::Decoder;
use super::findings::{Detail, ReadResult};
use super::scanner::Scanner;
use super::text_lines::LineSplitter;
use crate::exchange::error::{Fault, SizeLimit};
use crate::exchange::limits::MAX_FILE_BYTES;

/// A good amount to give a [`Reader`] at a time: its puzzles are still in the cache when they are used.
pub const CHUNK_BYTES: usize = 64 << 10;

/// Reads a stream of any length in bounded memory, and carries on after a fault.
pub struct Reader {
    decoder: Decoder,
    lines: LineSplitter,
    scanner: Scanner,
}

impl Reader {
    pub fn new(detail: Detail) -> Self {
        Self { decoder: Decoder::default(), lines: LineSplitter::default(), scanner: Scanner::new(detail) }
    }

    /// Takes the next bytes, which may end anywhere.
    pub fn push(&mut self, bytes: &[u8]) {
        match self.decoder.decode(bytes) {
            Ok(text) => self.push_text(&text),
            Err(fault) => self.scanner.give_up(fault.overall()),
        }
    }

    fn push_text(&mut self, text: &[u8]) {
        if self.has_given_up() {
            return;
        }
        self.lines.split(text, |line| self.scanner.read_line(line));
        if self.lines.unfinished().len() > MAX_FILE_BYTES && !self.has_given_up() {
            self.scanner.give_up(Fault::TooLarge(SizeLimit::TextLine).overall());
        }
    }

    /// Says that nothing more has arrived for now, so that a puzzle that looks whole need not wait.
    pub fn pause(&mut self) {
        if self.lines.unfinished().is_empty() {
            self.scanner.pause();
        }
    }

    /// What is ready so far, in order.
    pub fn take(&mut self) -> Vec<ReadResult> {
        self.scanner.take()
    }

    /// Whether a fault has made the rest of the input of no use.
    pub fn has_given_up(&self) -> bool {
        self.scanner.has_given_up()
    }

    /// Ends the input, and gives whatever is left.
    pub fn finish(mut self) -> Vec<ReadResult> {
        let rest = self.decoder.finish();
        self.push_text(&rest);
        self.scanner.read_line(self.lines.unfinished());
        self.scanner.finish()
    }
}
