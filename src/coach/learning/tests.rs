mod drills;
mod frequency;
mod lessons;
mod sketches;

use crate::explain::Passage;
use crate::text::testing::say_beside;

/// The words of a passage and of all its parts, a line for each.
fn lines(passage: &Passage) -> Vec<String> {
    Some(say_beside(&passage.text, &passage.drawing))
        .filter(|line| !line.is_empty())
        .into_iter()
        .chain(passage.parts.iter().flat_map(lines))
        .collect()
}
