//! Where JSON starts and ends among other text.

use crate::exchange::limits::MAX_CELLS;

/// Where JSON starts in a line of text, if it does.
pub fn start_in(line: &str) -> Option<usize> {
    // After a whole puzzle, it would be that puzzle's comment.
    let head = &line.as_bytes()[..line.len().min(81)];
    memchr::memchr2_iter(b'{', b'[', head).find(|&start| starts_at(line, start))
}

/// As [`start_in`], anywhere in a program.
pub fn start_in_program(text: &str) -> Option<usize> {
    let opens_keys = |&start: &usize| {
        let inside = text[start + 1..].trim_start();
        inside.starts_with(['"', '\'']) || inside.trim_start_matches(char::is_alphanumeric).starts_with(':')
    };
    let object = memchr::memchr_iter(b'{', text.as_bytes()).find(opens_keys)?;
    Some(text[..object].trim_end().strip_suffix('[').map_or(object, str::len))
}

/// Whether the bracket at `start` opens JSON. A plain array on one line is left to be read as a row.
fn starts_at(line: &str, start: usize) -> bool {
    let (before, json) = line.split_at(start);
    let inside = json[1..].trim_start();
    match inside.chars().next() {
        // After a name or `)`, a bracket at the end of a line opens a program's block.
        None => !before.trim_end().ends_with(|last: char| last.is_ascii_alphanumeric() || last == ')'),
        Some('"' | '\'') => json.starts_with('{') && inside.contains(':'),
        Some('{') => json.starts_with('['),
        Some('[') => json.starts_with('[') && opens_whole_puzzle(inside),
        _ => false,
    }
}

/// Whether an array is a puzzle and not a row: it holds rows, as arrays or strings, or far more than nine values.
fn opens_whole_puzzle(array: &str) -> bool {
    let inside = array[1..].trim_start().as_bytes();
    let holds_row_strings = matches!(inside.get(..11), Some([b'"', row @ .., b'"']) if !row.contains(&b'"'));
    let values = inside.iter().take(MAX_CELLS).take_while(|&&byte| byte != b']');
    inside.starts_with(b"[") || holds_row_strings || values.filter(|&&byte| byte == b',').count() >= 60
}

/// Follows brackets from line to line, to find where a document ends.
#[derive(Default)]
pub struct Nesting {
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// Takes the next line, and gives the place just after the document's end if that is in it.
    pub fn end_in(&mut self, line: &str) -> Option<usize> {
        for (index, byte) in line.bytes().enumerate() {
            if self.is_escaped {
                self.is_escaped = false;
            } else if self.is_in_string {
                self.is_escaped = byte == b'\\';
                self.is_in_string = byte != b'"';
            } else {
                match byte {
                    b'"' => self.is_in_string = true,
                    b'{' | b'[' => self.depth += 1,
                    b'}' | b']' if self.depth <= 1 => return Some(index + 1),
                    b'}' | b']' => self.depth -= 1,
                    _ => {}
                }
            }
        }
        None
    }
}
