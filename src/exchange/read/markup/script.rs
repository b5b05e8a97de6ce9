//! The JSON in a web page's script.

use std::collections::BTreeSet;

use crate::exchange::read::collection::CollectionItem;
use crate::exchange::read::json;

/// The items of each JSON value that has a good puzzle. The others are a page's settings and the like.
pub fn read(script: &str) -> Vec<CollectionItem> {
    let mut items = Vec::new();
    let mut searched = 0;
    while let Some(skipped) = json::start_in_program(&script[searched..]) {
        let start = searched + skipped;
        let Some(length) = json::Nesting::default().end_in(&script[start..]) else { break };
        searched = start + length;
        let found = json::items_in(&script[start..searched]);
        if found.iter().any(|item| item.puzzle.is_ok()) {
            items
                .extend(found.into_iter().map(|item| CollectionItem { offset: start + item.offset, ..item }));
        }
    }
    // A script is a program's state and not a list, so a puzzle that it holds twice is still one.
    let mut seen = BTreeSet::new();
    items.retain(|item| item.puzzle.as_ref().map_or(true, |puzzle| seen.insert(puzzle.givens().to_bytes())));
    items
}
