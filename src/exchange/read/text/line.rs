//! Puzzles as 81 characters in a row: alone, with a comment, in a sentence, or in a table's record.

use std::iter;

use crate::exchange::Imported;
use crate::exchange::error::Fault;
use crate::exchange::read::characters::{is_blank, is_cell};
use crate::exchange::read::marks::{board_of_chars, enter, extends};
use crate::exchange::read::snip::Snip;
use crate::grid::{Digit, Grid};

/// A shorter run of cells may be a date, a number or a grid's row.
const SHORTEST_ATTEMPT: usize = 17;

/// A grid with no more blanks than this, beside an emptier one, is a solution with a slip in it.
const SLIPS: usize = 4;

/// The grid of exactly 81 digits and dots. Big files are made of these, so it has no branch for each cell.
pub fn bare_line(bytes: &[u8]) -> Option<Grid> {
    let bytes: &[u8; 81] = bytes.try_into().ok()?;
    is_bare(bytes).then(|| Grid::from_fn(|cell| Digit::new(bytes[cell.index()].wrapping_sub(b'0'))))
}

#[inline(never)]
fn is_bare(bytes: &[u8; 81]) -> bool {
    bytes.iter().fold(true, |all, &byte| all & (byte.is_ascii_digit() | (byte == b'.')))
}

/// The puzzles in a line, without their solutions. `is_record` says that a solution should come with each.
pub fn puzzles_in(line: &str, is_record: bool) -> Result<Vec<Imported>, Fault> {
    let line = line.trim();
    let mut grids = Vec::new();
    let mut broken_solution = None;
    for word in words(line) {
        match read_word(word, word.len() == line.len()) {
            Some(Ok(puzzle)) => grids.push(puzzle),
            Some(Err(fault)) if word.tally(&is_blank) > SLIPS => return Err(fault),
            Some(Err(fault)) => broken_solution = Some(fault),
            None => {}
        }
    }
    let count = grids.len();
    if !grids.iter().all(is_solution) {
        grids.retain(|puzzle| !is_solution(puzzle));
    } else if let Some(fault) = broken_solution {
        return Err(fault);
    } else if is_record && count == 1 {
        return Err(Fault::OnlySolution);
    }
    // A second grid that goes on from the first is the state of play.
    if let [first, second] = &grids[..]
        && extends(&second.givens(), &first.givens())
    {
        let mut board = first.board();
        enter(&mut board, &second.givens());
        return Ok(vec![Imported::from_board(board)]);
    }
    if let (1, Some(comment)) = (count, comment(line)) {
        return Ok(vec![grids.swap_remove(0).titled(comment)]);
    }
    Ok(grids)
}

#[inline(never)]
fn is_solution(puzzle: &Imported) -> bool {
    puzzle.givens().to_bytes().iter().map(|&byte| u8::from(byte == b'.')).sum::<u8>() <= SLIPS as u8
}

/// Whether the line is the header of a table with a column for solutions.
pub fn heads_solutions(line: &str) -> bool {
    let mut names = line.pieces(",;\t").map(|name| name.trimmed(" \"").to_ascii_lowercase());
    line.has_any(",;\t") && names.any(|name| name == "solution" || name == "solutions")
}

/// Letters stay in a word, so that one among the cells is noticed.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let ends_word = |it: char| it.is_ascii() && !is_cell(it) && !it.is_ascii_alphabetic() && it != '+';
    let mut rest = Some(line);
    iter::from_fn(move || {
        let text = rest?;
        let known = if text.as_bytes().first_chunk().is_some_and(is_bare) { 81 } else { 0 };
        let end = text[known..].find(ends_word).map_or(text.len(), |length| known + length);
        rest = text.get(end + 1..);
        Some(&text[..end])
    })
}

/// What follows a puzzle that starts its line.
fn comment(line: &str) -> Option<&str> {
    let puzzle = words(line).next().filter(|word| word.len() >= 81)?;
    Some(line[puzzle.len()..].trimmed(" \t,;:#\""))
}

/// `None` if the word was not meant for a puzzle.
fn read_word(word: &str, is_alone: bool) -> Option<Result<Imported, Fault>> {
    if let Some(grid) = bare_line(word.as_bytes()).filter(|_| !ends_a_sentence(word)) {
        return Some(Ok(grid.into()));
    }
    if is_rounded(word) {
        return Some(Err(Fault::Rounded));
    }
    if word.len() < SHORTEST_ATTEMPT {
        return None;
    }
    let word = without_punctuation(word);
    let length = word.tally(&|it| it != '+');
    let letters = length - word.tally(&is_cell);
    let has_digits = word.has_any("123456789");
    let is_ornament = word.trimmed("-*_+").len() < SHORTEST_ATTEMPT;
    let has_long_run = word.split(|it| !is_cell(it)).any(|run| run.len() >= 64);
    let is_mostly_cells = letters * 20 <= length || has_long_run;
    let is_attempt = match length {
        _ if !has_digits => {
            (72..=90).contains(&length) && word.tally(&|it| matches!(it, '.' | '0')) == length
        }
        81 => is_mostly_cells || word.tally(&|it| it.is_ascii_digit()) >= SHORTEST_ATTEMPT,
        144 | 256 | 625 => is_mostly_cells || word.tally(&is_blank) >= length / 4,
        _ => is_mostly_cells && !is_ornament && length >= if is_alone { SHORTEST_ATTEMPT } else { 36 },
    };
    is_attempt.then(|| board_of_chars(word).map(Imported::from_board))
}

/// Whether its only dot is the last, after zeros for blanks.
fn ends_a_sentence(word: &str) -> bool {
    word.strip_suffix('.').is_some_and(|cells| !cells.has(".") && cells.has("0"))
}

/// The word without a sentence's `.` or `?`, Markdown's `**`, or the like. These could be blanks too, so
/// they go only where the puzzle writes its blanks with something else.
fn without_punctuation(word: &str) -> &str {
    const PUNCTUATION: &str = ".?*_-";

    let word = word.trim_matches(|it: char| !it.is_ascii());
    let inner = word.trimmed(PUNCTUATION);
    if inner.tally(&is_blank) == 0 {
        return word;
    }
    word.trimmed(&PUNCTUATION.chars().filter(|&sign| !inner.contains(sign)).collect::<String>())
}

/// Whether it is a number such as `4.09E+79`, of about a puzzle's length.
fn is_rounded(word: &str) -> bool {
    matches!(word.as_bytes(), [.., b'0'..=b'9', b'E' | b'e', b'+', b'6'..=b'8', b'0'..=b'9'])
}
