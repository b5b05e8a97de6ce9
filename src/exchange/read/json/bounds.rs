//! Where JSON starts and ends among other text.

/// Where JSON starts in a line of text, if it does.
pub fn start_in(line: &str) -> Option<usize> {
    // After a whole puzzle, it would be that puzzle's comment.
    let head = &line.as_bytes()[..line.len().min(81)];
    memchr::memchr2_iter(b'{', b'[', head).find(|&start| starts_at(line, start))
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
        _ => json.starts_with("[[["),
    }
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
