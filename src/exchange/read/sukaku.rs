//! Sukaku Explainer's clipboard: nine characters for each cell, one for each candidate.

use std::mem;

use super::raw_cell::{RawCell, digits_in};

const LENGTH: usize = 81 * 9;

/// `None` unless each character is a blank, or the digit that belongs in its place.
pub fn cells_in(word: &str) -> Option<Vec<RawCell>> {
    if word.len() != LENGTH || !are_in_place(word.bytes()) {
        return None;
    }
    let cell_at = |start: usize| match digits_in(&word[start..start + 9]) {
        digits if digits.is_empty() => RawCell::Empty,
        digits => digits.only().map_or(RawCell::Candidates(digits), RawCell::Digit),
    };
    Some((0..LENGTH).step_by(9).map(cell_at).collect())
}

fn are_in_place(characters: impl Iterator<Item = u8>) -> bool {
    characters.zip((b'1'..=b'9').cycle()).all(|(byte, digit)| byte == digit || matches!(byte, b'.' | b'0'))
}

/// Lines that may add up to a Sukaku. By itself, each of nine rows would pass for a one-line puzzle.
#[derive(Default)]
pub struct SukakuLines {
    /// With their numbers, to be read as other text if they do not add up.
    lines: Vec<(u64, Vec<u8>)>,
    word: String,
}

impl SukakuLines {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Takes a line of whole cells that each have a candidate, or one blank line after it. Says whether it did.
    #[inline]
    pub fn push(&mut self, line: &[u8], line_number: u64) -> bool {
        are_in_place(without_spaces(line)) && self.push_in_place(line, line_number)
    }

    fn push_in_place(&mut self, line: &[u8], line_number: u64) -> bool {
        let cells: Vec<u8> = without_spaces(line).collect();
        let is_cell = |cell: &[u8]| cell.len() == 9 && cell.iter().any(|&byte| byte > b'0');
        let fits = if cells.is_empty() {
            self.lines.last().is_some_and(|(_, last)| without_spaces(last).next().is_some())
        } else {
            self.word.len() + cells.len() <= LENGTH && cells.chunks(9).all(is_cell)
        };
        if fits {
            self.lines.push((line_number, line.to_vec()));
            self.word.extend(cells.into_iter().map(char::from));
        }
        fits
    }

    /// The Sukaku as one word, once it is whole.
    pub fn take_whole(&mut self) -> Option<String> {
        (self.word.len() == LENGTH).then(|| mem::take(self).word)
    }

    pub fn take_lines(&mut self) -> Vec<(u64, Vec<u8>)> {
        mem::take(self).lines
    }
}

fn without_spaces(line: &[u8]) -> impl Iterator<Item = u8> {
    line.iter().copied().filter(|byte| !byte.is_ascii_whitespace())
}
