//! What one cell shows, before the rest of the grid says what that means.

use super::characters::{count_chars, is_blank};
use crate::exchange::limits::MAX_CELLS;
use crate::grid::{Digit, DigitSet};

/// What programs print for a missing value.
const NULLS: [&str; 7] = ["null", "undefined", "NA", "None", "nil", "NaN", "nan"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RawCell {
    /// An empty field or a space, which may be a blank cell or mere padding.
    Empty,
    /// A character that stands for no digit, such as `.` or `0`.
    Blank(char),
    Digit(Digit),
    /// A digit that is said to be the player's.
    Entry(Digit),
    Candidates(DigitSet),
    /// Digits that cannot be candidates, such as `10`.
    Number,
    /// A character that has no place in a grid.
    Foreign(char),
}

impl RawCell {
    /// The blank that programs write as `-1`. No plain text has this sign.
    pub const MINUS_ONE: Self = Self::Blank('−');

    pub fn of_char(character: char) -> Self {
        match Digit::from_char(character) {
            Some(digit) => Self::Digit(digit),
            None if is_blank(character) => Self::Blank(character),
            None => Self::Foreign(character),
        }
    }

    /// A cell for each character, where `+` before a digit makes it an entry.
    pub fn of_chars(text: &str) -> Vec<Self> {
        let mut cells = Vec::new();
        let mut follows_plus = false;
        for character in text.chars().take(MAX_CELLS) {
            match Self::of_char(character) {
                Self::Foreign('+') => {}
                Self::Digit(digit) if follows_plus => cells.push(Self::Entry(digit)),
                cell => cells.push(cell),
            }
            follows_plus = character == '+';
        }
        cells
    }

    /// A word that stands for one cell.
    pub fn of_word(word: &str) -> Self {
        let word = without_zero_fraction(word);
        let mut characters = word.chars();
        match (characters.next(), characters.next(), characters.next()) {
            (None, ..) => Self::Empty,
            (Some(only), None, _) => Self::of_char(only),
            (Some('u' | '+'), Some(digit @ '1'..='9'), None) => {
                Digit::from_char(digit).map_or(Self::Empty, Self::Entry)
            }
            _ if matches!(word, "-1" | "-1." | "-1.0") => Self::MINUS_ONE,
            _ if NULLS.contains(&word) => Self::Blank('.'),
            _ => Self::of_candidates(word),
        }
    }

    /// Forums point out cells with a symbol or a letter, and put `-` before a candidate that is about to go.
    fn of_candidates(word: &str) -> Self {
        let digit_count = count_chars(word, |character| character.is_ascii_digit());
        let letter_count = count_chars(word, |character| character.is_ascii_alphabetic());
        let is_allowed = |character: char| match character {
            '0'..='9' => true,
            '*' | '#' | '@' | '^' | '%' | '$' | '&' | '~' | '<' | '>' => digit_count > 0,
            'A'..='Z' => digit_count > 0 && letter_count == 1,
            'a'..='z' => digit_count > 1 && letter_count == 1,
            '-' | '+' => digit_count > 1,
            _ => false,
        };
        if let Some(character) = word.chars().find(|&character| !is_allowed(character)) {
            return Self::Foreign(character);
        }
        let digits = digits_in(word);
        let has_zero_or_repeat = digits.len() != digit_count;
        if has_zero_or_repeat {
            return Self::Number;
        }
        digits.only().map_or(Self::Candidates(digits), Self::Digit)
    }

    pub const fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) | Self::Entry(digit) => Some(digit),
            _ => None,
        }
    }

    /// Its one digit or its candidates.
    pub const fn digits(self) -> DigitSet {
        match self {
            Self::Digit(digit) | Self::Entry(digit) => DigitSet::of(digit),
            Self::Candidates(digits) => digits,
            _ => DigitSet::EMPTY,
        }
    }

    pub const fn is_empty(self) -> bool {
        matches!(self, Self::Empty)
    }

    pub const fn is_foreign(self) -> bool {
        matches!(self, Self::Foreign(_))
    }

    pub const fn is_candidates(self) -> bool {
        matches!(self, Self::Candidates(_))
    }
}

/// `5` for `5.`, `5.0` or `5.000e+00`, as spreadsheets and numerical programs write it. Other words stay as they are.
fn without_zero_fraction(word: &str) -> &str {
    let Some(rest) = word.strip_prefix(|first: char| first.is_ascii_digit()) else { return word };
    let fraction = rest.strip_suffix("e+00").or(rest.strip_suffix("E+00")).unwrap_or(rest);
    let is_zero = match fraction.strip_prefix('.') {
        Some(decimals) => decimals.bytes().all(|byte| byte == b'0'),
        None => fraction.is_empty(),
    };
    if is_zero { &word[..1] } else { word }
}

pub fn count_foreign(cells: &[RawCell]) -> usize {
    cells.iter().filter(|cell| cell.is_foreign()).count()
}

/// The digits from 1 to 9 that stand anywhere in a text.
pub fn digits_in(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}
