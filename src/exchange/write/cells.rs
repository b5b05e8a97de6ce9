//! The text of one cell, and of all 81 in rows.

use std::array;

use crate::grid::{Cell, Digit, DigitSet};

pub fn digit_or_dot(digit: Option<Digit>) -> String {
    digit.map_or('.', Digit::to_char).into()
}

/// Such as `159`.
pub fn digits_text(digits: DigitSet) -> String {
    digits.iter().map(Digit::to_char).collect()
}

pub fn by_rows<T>(value_of: impl Fn(Cell) -> T) -> [[T; 9]; 9] {
    array::from_fn(|row| array::from_fn(|column| value_of(Cell::at(row, column))))
}
