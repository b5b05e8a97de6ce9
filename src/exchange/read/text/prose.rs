//! What the words around a puzzle say about it.

use crate::exchange::read::characters::mentions;

const SOLUTION_WORDS: [&str; 4] = ["solution", "answer", "solved", "output"];

/// What underlines, quotes or pads a heading.
const HEADING_ORNAMENTS: [char; 9] = [' ', '\t', ',', ';', '"', '*', '=', '-', '\u{feff}'];
const MAX_HEADING_BYTES: usize = 80;

/// The line without the `>` that mail and chat put before a quotation.
pub fn without_quote_marks(mut line: &str) -> &str {
    while let Some(quoted) = line.trim_start_matches(' ').strip_prefix('>') {
        line = quoted;
    }
    line
}

/// `#12` numbers a puzzle or points out a cell, and `#/` starts a link.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") };
    let word = rest.split([' ', '\t', ':']).next().unwrap_or_default();
    let is_number = (1..=7).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit());
    !is_number && !rest.starts_with('/')
}

pub fn mentions_solution(line: &str) -> bool {
    mentions(line, &SOLUTION_WORDS)
}

/// Whether the line is the header of a table with a column for solutions.
pub fn heads_solution_column(line: &str) -> bool {
    const SEPARATORS: [char; 3] = [',', ';', '\t'];

    let mut names = line.split(SEPARATORS).map(|name| name.trim_matches([' ', '"']));
    line.contains(SEPARATORS)
        && names.any(|name| name.eq_ignore_ascii_case("solution") || name.eq_ignore_ascii_case("solutions"))
}

/// The words of a line that could be a title, and not a sentence or markup.
pub fn heading(line: &str) -> Option<&str> {
    let words = line.trim_matches(HEADING_ORNAMENTS);
    let is_title = words.len() <= MAX_HEADING_BYTES
        && !words.contains([':', '?', '\t', '`', '[', '<'])
        && !words.ends_with(['.', '!']);
    is_title.then_some(words)
}
