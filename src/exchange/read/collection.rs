//! The puzzles of one document, each good or bad by itself, and where they stand in it.

use super::findings::ReadResult;
use crate::exchange::error::Fault;
use crate::exchange::imported::Imported;

pub struct CollectionItem {
    /// Where it starts in the document, in bytes.
    pub offset: usize,
    pub puzzle: Result<Imported, Fault>,
}

/// Gives each fault its line, and its puzzle's number if that line has other puzzles too.
pub fn with_places(items: Vec<CollectionItem>, document: &str, first_line: u64) -> Vec<ReadResult> {
    let mut line_ends = memchr::memchr_iter(b'\n', document.as_bytes()).peekable();
    let mut line = first_line;
    let mut lines = Vec::with_capacity(items.len());
    for item in &items {
        while line_ends.next_if(|&end| end < item.offset).is_some() {
            line += 1;
        }
        lines.push(line);
    }
    let placed = |(index, item): (usize, CollectionItem)| {
        let line = lines[index];
        let shares_line = lines[..index].last() == Some(&line) || lines.get(index + 1) == Some(&line);
        item.puzzle
            .map_err(|fault| if shares_line { fault.at(line).in_puzzle(index + 1) } else { fault.at(line) })
    };
    items.into_iter().enumerate().map(placed).collect()
}
