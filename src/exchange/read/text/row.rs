//! One row of a drawn grid or a spreadsheet.

use crate::exchange::read::raw_cell::RawCell;

/// Blanks that rules are drawn with too.
pub const RULE_CHARACTERS: [char; 3] = ['-', '*', '_'];

#[derive(Clone)]
pub struct DrawnRow {
    pub cells: Vec<RawCell>,
    pub line_number: u64,
    /// Whether it may be no row after all: `grid = [5, 3, …` is one, but `Seed: 482910375` is not.
    pub is_doubtful: bool,
    /// Whether it is one unbroken run of digits and blanks, and not a date.
    pub is_run: bool,
    pub starts_with_plus: bool,
}

impl DrawnRow {
    pub const fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn has_digits(&self) -> bool {
        self.cells.iter().any(|cell| !cell.digits().is_empty())
    }

    /// Whether it has as many as a puzzle's row would, and a number would not.
    pub fn has_blanks(&self) -> bool {
        self.cells.iter().filter(|cell| cell.digits().is_empty()).count() >= 3
    }

    /// Whether it is too long for a row of any grid.
    pub fn is_whole_puzzle(&self) -> bool {
        self.width() >= 60 || self.shown_cells().count() > 27
    }

    /// Whether it could be what is left of a one-line puzzle, and is no grid's row.
    pub fn is_cut_off_puzzle(&self) -> bool {
        self.is_run && self.has_digits() && matches!(self.width(), 5..=7 | 11..)
    }

    /// Whether it has two blanks together that a long number could not have.
    pub fn has_run_of_blanks(&self) -> bool {
        let is_sign = |cell: &RawCell| matches!(cell, RawCell::Blank(character) if *character != '0');
        self.cells.windows(2).any(|pair| pair.iter().all(is_sign))
    }

    /// The one character of a row that might be a rule, such as `---------`.
    pub fn rule_character(&self) -> Option<char> {
        let &RawCell::Blank(character) = self.cells.first()? else { return None };
        let is_uniform = self.cells.iter().all(|&cell| cell == RawCell::Blank(character));
        (is_uniform && RULE_CHARACTERS.contains(&character)).then_some(character)
    }

    /// Whether it shows nothing that a spacer or a rule would not.
    pub fn may_be_padding(&self) -> bool {
        self.rule_character().is_some() || self.cells.iter().all(|cell| cell.is_empty())
    }

    /// Whether it could be the numbers of the columns.
    pub fn may_be_header(&self) -> bool {
        counts_up(self.shown_cells())
    }

    fn shown_cells(&self) -> impl Iterator<Item = RawCell> + Clone {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }
}

/// Whether the cells count from 1 to 9 or from 0 to 8, as labels would.
pub fn counts_up(cells: impl Iterator<Item = RawCell> + Clone) -> bool {
    ["123456789", "012345678"].iter().any(|labels| cells.clone().eq(labels.chars().map(RawCell::of_char)))
}
