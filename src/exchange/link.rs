//! Ninefold's own links: `BASE#/play/LINE`, and `BASE#/play/LINE/STATE` for a game under way.
//!
//! A state is the version, `1`, and then the 81 squares in base 32 (`0-9a-v`). A digit from 16 up skips
//! 1 to 16 untouched squares. A lower one starts a square, and its bits say what follows: 1, an entry
//! (one digit); 2, pencil marks; 4, center marks; 8, colors (two digits each, the lowest bit for 1).

use crate::grid::{Cell, Digit, DigitSet, Grid};
use crate::grid::{MarkedCell, MarkedGrid};

const VERSION: char = '1';
const RADIX: u16 = 32;
const SKIP_ONE: u16 = 16;

/// A link to the board, with its state if it has one. `base` is the app's address, or empty.
pub fn to_board(base: &str, board: &MarkedGrid) -> String {
    let base = base.split('#').next().unwrap_or_default();
    let mut link = format!("{base}#/play/{}", board.givens);
    if *board != MarkedGrid::new(board.givens) {
        link.push('/');
        link += &encode_state(board);
    } else if !base.is_empty() && link.ends_with('.') {
        // Mail and chat programs take a final dot for the end of the sentence.
        link.pop();
        link.push('0');
    }
    link
}

/// The entries, marks and colors, in letters and digits.
pub fn encode_state(board: &MarkedGrid) -> String {
    let mut digits = Vec::new();
    let mut skipping = false;
    for square in Cell::all().map(|cell| board[cell]) {
        let untouched = square == MarkedCell::default();
        match digits.last_mut() {
            Some(skip) if untouched && skipping && *skip < RADIX - 1 => *skip += 1,
            _ if untouched => digits.push(SKIP_ONE),
            _ => encode_square(square, &mut digits),
        }
        skipping = untouched;
    }
    let characters = digits.into_iter().filter_map(|digit| char::from_digit(digit.into(), RADIX.into()));
    [VERSION].into_iter().chain(characters).collect()
}

fn encode_square(square: MarkedCell, digits: &mut Vec<u16>) {
    let header = digits.len();
    digits.push(square.entry.is_some().into());
    digits.extend(square.entry.map(|digit| u16::from(digit.get())));
    for (flag, set) in [(2, square.pencil), (4, square.center), (8, square.colors)] {
        if !set.is_empty() {
            digits[header] |= flag;
            digits.extend([set.bits() / RADIX, set.bits() % RADIX]);
        }
    }
}

/// The board that a state describes. `None` if it is cut short, damaged or of another version.
pub fn decode_state(givens: Grid, state: &str) -> Option<MarkedGrid> {
    let mut characters = state.strip_prefix(VERSION)?.chars();
    let mut next = || Some(characters.next()?.to_digit(RADIX.into())? as u16);
    let mut board = MarkedGrid::new(givens);
    let mut index = 0;
    while index < 81 {
        let header = next()?;
        if header >= SKIP_ONE {
            index += usize::from(header - SKIP_ONE) + 1;
            continue;
        }
        let entry = if header & 1 == 0 { None } else { Some(Digit::new(next()? as u8)?) };
        let mut set = |flag: u16| {
            let bits = if header & flag == 0 { 0 } else { next()? * RADIX + next()? };
            Some(DigitSet::from_bits(bits)).filter(|set| set.bits() == bits)
        };
        let cell = Cell::from_index(index);
        board[cell] = MarkedCell { entry, pencil: set(2)?, center: set(4)?, colors: set(8)? };
        if givens[cell].is_some() && header & !8 != 0 {
            return None;
        }
        index += 1;
    }
    (index == 81 && characters.next().is_none()).then_some(board)
}
