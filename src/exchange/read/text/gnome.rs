//! GNOME Sudoku's share code: `#`, how many givens each digit has, and then their cells digit by digit.

use crate::grid::{Cell, Digit, Grid};

/// Each holds the counts of two digits.
const COUNT_CHARACTERS: usize = 5;
const FEWEST_GIVENS: usize = 17;

/// `None` if the line is of another form. A comment starts with `#` too, so every part must fit.
pub fn read(line: &str) -> Option<Grid> {
    let code = line.trim().strip_prefix('#')?.as_bytes();
    let (counts, mut places) = code.split_at_checked(COUNT_CHARACTERS)?;
    if !(FEWEST_GIVENS..=81).contains(&places.len()) {
        return None;
    }
    let counts: Vec<[usize; 2]> = counts.iter().map(|&byte| pair(byte)).collect::<Option<_>>()?;
    let mut givens = Grid::EMPTY;
    for (value, count) in (1..=9).zip(counts.concat()) {
        let (own, rest) = places.split_at_checked(count)?;
        places = rest;
        let mut previous_row = None;
        for &byte in own {
            let [row, column] = pair(byte)?;
            let cell = Cell::at(row, column);
            if previous_row.replace(row) >= Some(row) || givens[cell].is_some() {
                return None;
            }
            givens[cell] = Digit::new(value);
        }
    }
    places.is_empty().then_some(givens)
}

/// The two numbers below 9 that a character stands for.
fn pair(byte: u8) -> Option<[usize; 2]> {
    let number = usize::from(byte.checked_sub(b'!')?);
    (number < 81).then_some([number % 9, number / 9])
}
