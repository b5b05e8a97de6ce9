//! What a cell shows, and the board that 81 of them stand for.

use super::characters::is_blank;
use super::snip::{MOST_PIECES, Snip};
use crate::exchange::error::Fault;
use crate::grid::MarkedGrid;
use crate::grid::{Cell, Digit, DigitSet, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// An empty field or a space, which may be a blank cell or mere padding.
    Void,
    Blank(char),
    Digit(Digit),
    /// A digit that is said to be the player's.
    Entry(Digit),
    Candidates(DigitSet),
    /// Digits that cannot be candidates, such as `10`.
    Number,
    Foreign(char),
}

impl Mark {
    pub fn of_char(character: char) -> Self {
        match Digit::from_char(character) {
            Some(digit) => Self::Digit(digit),
            None if is_blank(character) => Self::Blank(character),
            None => Self::Foreign(character),
        }
    }

    /// A mark for each character, where `+` before a digit makes it an entry.
    #[inline(never)]
    pub fn of_chars(text: &str) -> Vec<Self> {
        let mut marks = Vec::new();
        let mut follows_plus = false;
        for character in text.chars().take(MOST_PIECES) {
            match Self::of_char(character) {
                Self::Foreign('+') => {}
                Self::Digit(digit) if follows_plus => marks.push(Self::Entry(digit)),
                mark => marks.push(mark),
            }
            follows_plus = character == '+';
        }
        marks
    }

    /// The mark of a word that stands for one cell.
    pub fn of_word(word: &str) -> Self {
        let word = whole_number(word).unwrap_or(word);
        let mut characters = word.chars();
        match (characters.next(), characters.next(), characters.next()) {
            (None, ..) => Self::Void,
            (Some(only), None, _) => Self::of_char(only),
            (Some('u' | '+'), Some(digit @ '1'..='9'), None) => {
                Digit::from_char(digit).map_or(Self::Void, Self::Entry)
            }
            _ if ["null", "None", "nil", "NaN", "nan"].contains(&word) => Self::Blank('.'),
            _ => Self::of_candidates(word),
        }
    }

    /// Forums point out cells with a symbol or a letter, and put `-` before a candidate that is about to go.
    fn of_candidates(word: &str) -> Self {
        let count = word.tally(&|it| it.is_ascii_digit());
        let letters = word.tally(&|it| it.is_ascii_alphabetic());
        let is_allowed = |character: char| match character {
            '0'..='9' => true,
            '*' | '#' | '@' | '^' | '%' | '$' | '&' | '~' | '<' | '>' => count > 0,
            'A'..='Z' => count > 0 && letters == 1,
            'a'..='z' => count > 1 && letters == 1,
            '-' | '+' => count > 1,
            _ => false,
        };
        let digits = digits_in(word);
        match word.chars().find(|&character| !is_allowed(character)) {
            Some(character) => Self::Foreign(character),
            None if digits.len() != count => Self::Number,
            None => digits.only().map_or(Self::Candidates(digits), Self::Digit),
        }
    }

    pub const fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) | Self::Entry(digit) => Some(digit),
            _ => None,
        }
    }

    /// Its one digit or its candidates.
    pub fn digits(self) -> DigitSet {
        match self {
            Self::Candidates(digits) => digits,
            _ => self.digit().into_iter().collect(),
        }
    }

    pub const fn is_foreign(self) -> bool {
        matches!(self, Self::Foreign(_))
    }
}

/// The digit of `5.0` or `5.000e+00`, as spreadsheets and numerical programs write it.
fn whole_number(word: &str) -> Option<&str> {
    let (digit, rest) = word.split_at_checked(1).filter(|(digit, _)| digit.as_bytes()[0].is_ascii_digit())?;
    let fraction = rest.strip_suffix("e+00").or(rest.strip_suffix("E+00")).unwrap_or(rest);
    let is_zero =
        fraction.is_empty() || (fraction.starts_with(".0") && fraction[1..].trimmed("0").is_empty());
    is_zero.then_some(digit)
}

#[inline(never)]
pub fn tally(marks: &[Mark], wanted: &dyn Fn(Mark) -> bool) -> usize {
    marks.iter().filter(|&&mark| wanted(mark)).count()
}

/// The digits from 1 to 9 that stand anywhere in a text.
#[inline(never)]
pub fn digits_in(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

/// Whether `grid` has every digit of `start`.
#[inline(never)]
pub fn extends(grid: &Grid, start: &Grid) -> bool {
    Cell::all().fold(true, |all, cell| all & (start[cell].is_none() | (start[cell] == grid[cell])))
}

/// The marks of 81 cells, none of them foreign.
pub struct Marks([Mark; 81]);

impl Marks {
    #[inline(never)]
    pub fn new(marks: &[Mark]) -> Result<Self, Fault> {
        let marks: [Mark; 81] = marks.try_into().map_err(|_| Fault::of_cell_count(marks.len()))?;
        for (cell, mark) in Cell::all().zip(marks) {
            match mark {
                Mark::Foreign(character) => return Err(Fault::Character(cell, character)),
                Mark::Number => return Err(Fault::Number(cell)),
                _ => {}
            }
        }
        Ok(Self(marks))
    }

    pub const fn at(&self, cell: Cell) -> Mark {
        self.0[cell.index()]
    }

    /// The cells that show one digit.
    #[inline(never)]
    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.at(cell).digit())
    }

    pub fn has_candidates(&self) -> bool {
        tally(&self.0, &|mark| matches!(mark, Mark::Candidates(_))) > 0
    }

    /// The digit placed in a cell. One that is still a candidate in a peer is a lone candidate instead.
    pub fn placed(&self, cell: Cell) -> Option<Digit> {
        let is_open = |digit| {
            cell.peers()
                .iter()
                .any(|peer| matches!(self.at(peer), Mark::Candidates(it) if it.contains(digit)))
        };
        match self.at(cell) {
            Mark::Digit(digit) if is_open(digit) => None,
            mark => mark.digit(),
        }
    }

    /// Placed digits are givens, unless they are said to be entries.
    pub fn board(&self) -> Result<MarkedGrid, Fault> {
        // A few numbers among blanks are slips of the hand, and not candidates.
        let numbers = Cell::all().filter(|&cell| matches!(self.at(cell), Mark::Candidates(_)));
        let blanks = tally(&self.0, &|mark| mark.digits().is_empty());
        if let Some(cell) = numbers.clone().next().filter(|_| numbers.count() * 8 < blanks) {
            return Err(Fault::Number(cell));
        }
        let mut board = MarkedGrid::new(Grid::EMPTY);
        for cell in Cell::all() {
            match (self.at(cell), self.placed(cell)) {
                (Mark::Entry(_), entry) => board[cell].entry = entry,
                (mark, None) => board[cell].pencil = mark.digits(),
                (_, given) => board.givens[cell] = given,
            }
        }
        Ok(board)
    }
}

/// The board of a text with a character for each cell.
#[inline(never)]
pub fn board_of_chars(text: &str) -> Result<MarkedGrid, Fault> {
    Marks::new(&Mark::of_chars(text))?.board()
}

/// Takes the digits of `state` as entries, in the cells that have no given.
#[inline(never)]
pub fn enter(board: &mut MarkedGrid, state: &Grid) {
    for cell in !board.givens.filled() {
        board[cell].entry = state[cell];
    }
}
