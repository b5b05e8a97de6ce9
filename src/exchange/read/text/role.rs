//! What a line of text is to a grid: a row, a part of its frame, or neither.

use super::row::{DrawnRow, RULE_CHARACTERS};
use crate::exchange::read::characters::{SPACES, is_cell};
use crate::exchange::read::raw_cell::{RawCell, count_foreign};
use crate::exchange::read::split::cells_in;

pub enum LineRole {
    Row(DrawnRow),
    /// Part of the frame.
    Rule,
    /// Nothing but space.
    Gap,
    Words,
}

pub fn role_of(line: &str, line_number: u64) -> LineRole {
    let text = line.trim_matches(SPACES);
    let row = |cells, is_doubtful| {
        let is_run = text.chars().all(is_cell) && !is_date(text);
        LineRole::Row(DrawnRow { cells, line_number, is_doubtful, is_run })
    };
    let cells = cells_in(line);
    let has_numerals =
        cells.iter().any(|cell| !matches!(cell, RawCell::Empty | RawCell::Blank(_) | RawCell::Foreign(_)));
    let is_row =
        if has_numerals { is_filled_row(&cells) } else { !has_rule_signs(text) && is_blank_row(&cells) };
    let is_clean_row = is_row && count_foreign(&cells) == 0;

    if !is_clean_row && let Some(cells) = cells_beside_remarks(line) {
        row(cells, true)
    } else if is_row {
        row(cells, is_date(text) || text.contains('/'))
    } else if text.is_empty() {
        LineRole::Gap
    } else if text.chars().all(|character| character.is_ascii() && !character.is_ascii_alphanumeric()) {
        LineRole::Rule
    } else {
        LineRole::Words
    }
}

/// Such as `=====` or `---+---`.
fn has_rule_signs(text: &str) -> bool {
    text.contains('=') || (text.contains('+') && text.contains(RULE_CHARACTERS))
}

/// Whether a line with digits is a row, if perhaps one with a label or a slip in it.
fn is_filled_row(cells: &[RawCell]) -> bool {
    let foreign = count_foreign(cells);
    let hexadecimal =
        cells.iter().filter(|cell| matches!(cell, RawCell::Foreign('A'..='G' | 'a'..='g'))).count();
    let has_word = cells.windows(2).any(|pair| pair[0].is_foreign() && pair[1].is_foreign());
    match cells.len() {
        ..4 => false,
        4..8 => foreign == 0,
        16 if foreign == hexadecimal => true,
        _ => foreign <= 2 && !has_word,
    }
}

/// Whether a line without digits is a row of blanks, and not a rule or a word.
fn is_blank_row(cells: &[RawCell]) -> bool {
    let width = cells.len();
    if count_foreign(cells) > 0 {
        // Letters at its ends are labels.
        return matches!(width, 10 | 11) && count_foreign(&cells[1..width - 1]) == 0;
    }
    match width {
        9 => true,
        4.. if cells.contains(&RawCell::Empty) => true,
        7..=11 | 81 => cells.iter().all(|cell| matches!(cell, RawCell::Blank('.' | '0' | 'x' | 'X'))),
        _ => false,
    }
}

/// The cells of a row or a whole puzzle that has words before it, or a comment after it.
fn cells_beside_remarks(line: &str) -> Option<Vec<RawCell>> {
    let mut parts = Vec::new();
    for comment_sign in ["<-", "//", " # "] {
        if let Some((before, _)) = line.split_once(comment_sign) {
            parts.push(before);
        }
    }
    if has_words(line) {
        parts.extend(parts_beside_words(line));
    }
    parts.into_iter().map(cells_in).find(|cells| matches!(cells.len(), 9 | 81) && count_foreign(cells) == 0)
}

/// Where the cells might be in a line that has words, the likeliest first.
fn parts_beside_words(line: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    // `5 3 . . 7 . . . . first row`
    if let Some((before, _)) = line.split_once(is_letter)
        && before.ends_with(' ')
    {
        parts.push(before);
    }
    // `Row 1: 53..7....`, `grid = 5, 3, …` or `grid[5, 3, …`
    for signs in [[':', '='], ['[', '{']] {
        if let Some((_, after)) = line.split_once(signs) {
            parts.push(after);
        }
    }
    // `[10:22] Jo: 53..7....`
    parts.push(line.rsplit_once(':').map_or(line, |(_, after)| after));
    // `Here it is 53..7....`
    let last_word = line.trim_end_matches(' ').rsplit(' ').next().unwrap_or_default();
    if last_word.contains(['.', '0']) && !is_date(last_word) {
        parts.push(last_word);
    }
    parts
}

/// Whether it has two letters in a row, or another script.
fn has_words(line: &str) -> bool {
    !line.is_ascii() || line.as_bytes().windows(2).any(|pair| pair.iter().all(|&byte| is_letter(byte.into())))
}

/// `x` is not one, since it stands for a blank.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() && !is_cell(character)
}

/// Whether it is three numbers, such as `2024-03-09` or `9.3.24`.
fn is_date(text: &str) -> bool {
    let parts: Vec<&str> = text.split(['-', '.']).take(4).collect();
    parts.len() == 3 && parts.iter().all(|part| part.len() <= 4 && part.parse::<u32>().is_ok())
}
