//! What a line of text is to a grid: a row, a part of its frame, or neither.

use super::remarks::{cells_beside_panel, cells_beside_remarks, is_date, is_rule_beside_panel};
use super::row::{DrawnRow, RULE_CHARACTERS};
use crate::exchange::read::characters::{SPACES, count_chars, is_cell};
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
        LineRole::Row(DrawnRow {
            cells,
            line_number,
            is_doubtful,
            is_run,
            starts_with_plus: text.starts_with('+'),
        })
    };
    if is_rule_beside_panel(text) || (text.starts_with("\\hline") && !text.contains('&')) {
        return LineRole::Rule;
    }
    if let Some(cells) = cells_beside_panel(line) {
        return row(cells, false);
    }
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
    } else if let Some(cells) = few_fields(line) {
        row(cells, true)
    } else if text.is_empty() {
        LineRole::Gap
    } else if text.chars().all(|character| character.is_ascii() && !character.is_ascii_alphanumeric()) {
        LineRole::Rule
    } else {
        LineRole::Words
    }
}

/// Whether a line that is no row may have been meant for one: it is mostly what rows are made of.
pub fn resembles_row(line: &str) -> bool {
    const LONGEST_ROW: usize = 120;

    let line = line.char_indices().nth(LONGEST_ROW).map_or(line, |(end, _)| &line[..end]);
    let digits = count_chars(line, |character| character.is_ascii_digit());
    let signs = count_chars(line, |character| ".,;\t|x_".contains(character));
    let dashes = count_chars(line, |character| "-*=".contains(character));
    let letters = count_chars(line, char::is_alphabetic);
    let is_frame = digits == 0 && dashes > 2;
    let is_lone_digit = digits == 1 && line.trim().len() == 1;
    is_lone_digit || (!is_frame && digits + signs + dashes >= 6 && letters < digits + signs)
}

/// What is left of a spreadsheet's row whose digits are all in its first three columns.
fn few_fields(line: &str) -> Option<Vec<RawCell>> {
    let fields: Vec<&str> = line.splitn(4, ['\t', ',']).collect();
    let is_cell_or_empty = |field: &&str| matches!(field.as_bytes(), [] | [b'1'..=b'9']);
    let is_row = matches!(fields[..], [_, last] | [_, _, last] if !last.is_empty())
        && fields.iter().all(is_cell_or_empty);
    is_row.then(|| fields.into_iter().map(RawCell::of_word).collect())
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
