//! Sukaku Explainer's clipboard: nine characters for each cell, one for each candidate.

use super::raw_cell::{RawCell, digits_in};

const LENGTH: usize = 81 * 9;

/// `None` unless each character is a blank, or the digit that belongs in its place.
pub fn cells_in(word: &str) -> Option<Vec<RawCell>> {
    let is_in_place = |(byte, digit)| byte == digit || matches!(byte, b'.' | b'0');
    if word.len() != LENGTH || !word.bytes().zip((b'1'..=b'9').cycle()).all(is_in_place) {
        return None;
    }
    let cell_at = |start: usize| match digits_in(&word[start..start + 9]) {
        digits if digits.is_empty() => RawCell::Empty,
        digits => digits.only().map_or(RawCell::Candidates(digits), RawCell::Digit),
    };
    Some((0..LENGTH).step_by(9).map(cell_at).collect())
}
