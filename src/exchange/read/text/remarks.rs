//! Finding a row's cells in a line that also has words, a comment or a program's syntax.

use crate::exchange::read::characters::{SPACES, count_chars, is_cell};
use crate::exchange::read::raw_cell::{RawCell, count_foreign};
use crate::exchange::read::split::cells_in;

/// The cells of a framed row that has a panel of text to its right, as a terminal game draws it.
pub fn cells_beside_panel(line: &str) -> Option<Vec<RawCell>> {
    let line = line.trim_matches(SPACES);
    let (row, panel) = line.split_at(line.rfind('|')? + 1);
    let is_panel = panel.starts_with("  ") || (panel.starts_with(' ') && has_words(panel));
    if !is_panel || !row.starts_with('|') || !matches!(count_chars(row, |it| it == '|'), 4 | 10) {
        return None;
    }
    Some(cells_in(row)).filter(|cells| cells.len() == 9)
}

/// Whether the line is a rule of such a frame, whatever is beside it.
pub fn is_rule_beside_panel(text: &str) -> bool {
    let rule = text.split(SPACES).next().unwrap_or_default();
    rule.len() >= 13
        && rule.starts_with('+')
        && rule.ends_with('+')
        && rule.chars().all(|it| "+-=".contains(it))
}

/// The cells of a row or a whole puzzle that has words before it, or a comment after it.
pub fn cells_beside_remarks(line: &str) -> Option<Vec<RawCell>> {
    let mut parts = Vec::new();
    for comment_sign in ["<-", "//", " # "] {
        if let Some((before, _)) = line.split_once(comment_sign) {
            parts.push(before);
        }
    }
    // `s = "53..7...." +`
    if let Some((_, string)) = line.split_once("= \"").or_else(|| line.split_once("= '")) {
        parts.push(string);
    }
    if has_words(line) {
        parts.extend(parts_beside_words(line));
    }
    parts.into_iter().find_map(whole_cells_in).or_else(|| cells_in_brackets(line))
}

fn whole_cells_in(part: &str) -> Option<Vec<RawCell>> {
    Some(cells_in(part)).filter(|cells| matches!(cells.len(), 9 | 81) && count_foreign(cells) == 0)
}

/// The one list of cells among a program's brackets: `A = [5 3 0 …;` or `listOf(5, 3, 0, …), 9)`.
fn cells_in_brackets(line: &str) -> Option<Vec<RawCell>> {
    const BRACKETS: [char; 6] = ['(', ')', '[', ']', '{', '}'];
    const SHORTEST_LIST: usize = 17;

    let lists = line.split(BRACKETS).filter(|part| part.len() >= SHORTEST_LIST && part.len() < line.len());
    let mut rows = lists.filter_map(|list| whole_cells_in(list.trim_end().trim_end_matches([',', ';'])));
    let row = rows.next().filter(|cells| !cells.contains(&RawCell::Empty))?;
    rows.next().is_none().then_some(row)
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
pub fn is_date(text: &str) -> bool {
    let parts: Vec<&str> = text.split(['-', '.']).take(4).collect();
    parts.len() == 3 && parts.iter().all(|part| part.len() <= 4 && part.parse::<u32>().is_ok())
}
