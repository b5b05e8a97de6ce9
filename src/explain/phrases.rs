//! Lists and other small pieces of sentences.

use std::fmt::Display;

use crate::grid::{Candidate, CellSet, DigitSet, HouseSet};

/// "a", "a and b", "a, b and c".
pub fn all_of(items: impl IntoIterator<Item: Display>) -> String {
    series(items.into_iter().map(|item| item.to_string()).collect(), " and ")
}

/// "a", "a or b", "a, b or c".
pub fn one_of(items: impl IntoIterator<Item: Display>) -> String {
    series(items.into_iter().map(|item| item.to_string()).collect(), " or ")
}

fn series(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { items.join(", ") + conjunction + &last }
}

/// "row 2", or "rows 2, 5 and 8", for houses of one kind.
pub fn lines(houses: HouseSet) -> String {
    let kind = houses.first().map_or("", |house| house.kind().name());
    let plural = if houses.len() > 1 { "s" } else { "" };
    format!("{kind}{plural} {}", all_of(houses.iter().map(|house| house.offset() + 1)))
}

pub fn number(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
        .get(count)
        .unwrap_or(&"many")
}

/// Candidates by cell, as in "1 and 2 from r1c1 and r1c2; 5 from r3c3". `preposition` joins digits to cells.
pub fn by_cell(candidates: &[Candidate], preposition: &str) -> String {
    let digits_at =
        |cell| candidates.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect::<DigitSet>();
    let mut rest: CellSet = candidates.iter().map(|candidate| candidate.cell).collect();
    let mut groups = Vec::new();
    while let Some(digits) = rest.first().map(digits_at) {
        let alike = rest.filter(|cell| digits_at(cell) == digits);
        groups.push(format!("{} {preposition} {}", all_of(digits), all_of(alike)));
        rest -= alike;
    }
    groups.join("; ")
}
