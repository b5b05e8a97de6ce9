//! Puzzles as 81 characters in a row: alone, with a comment, in a sentence, or in a table's record.

use std::iter;

use super::characters::{count_chars, is_blank, is_cell};
use super::progress::{extends, set_entries};
use super::raw_cell::RawCell;
use super::raw_grid::{board_of_cells, board_of_chars, has_no_clash};
use super::sukaku;
use crate::exchange::error::Fault;
use crate::exchange::imported::Imported;
use crate::grid::{Digit, Grid};

/// A shorter run of cells may be a date, a number or a grid's row.
const SHORTEST_ATTEMPT: usize = 17;

/// Among other words, a run of cells must be longer still: a 6x6 puzzle.
const SHORTEST_ATTEMPT_AMONG_WORDS: usize = 36;

/// So many cells in a row were meant for a puzzle, whatever is around them.
pub const LONG_RUN: usize = 64;

/// A grid with no more blanks than this, beside an emptier one, is a solution with a slip in it.
const MAX_SLIPS: u8 = 4;

/// The grid of exactly 81 digits and dots.
pub fn bare_grid(bytes: &[u8]) -> Option<Grid> {
    let bytes: &[u8; 81] = bytes.try_into().ok()?;
    is_bare(bytes).then(|| Grid::from_fn(|cell| Digit::new(bytes[cell.index()].wrapping_sub(b'0'))))
}

/// Big files are made of these, so it has no branch for each cell, and compiles to vector instructions.
fn is_bare(bytes: &[u8; 81]) -> bool {
    bytes.iter().fold(true, |all, &byte| all & (byte.is_ascii_digit() | (byte == b'.')))
}

/// The one-line puzzles in a line of text, without their solutions.
pub fn puzzles_in(line: &str) -> Result<Vec<Imported>, Fault> {
    read(line, false)
}

/// As [`puzzles_in`], in a table with a column for solutions. There, a solution alone has lost its puzzle.
pub fn puzzles_in_record(line: &str) -> Result<Vec<Imported>, Fault> {
    read(line, true)
}

/// Each puzzle of a line by itself, if it lists good ones beside bad.
pub fn mixed_list_in(line: &str) -> Option<Vec<Result<Imported, Fault>>> {
    let attempts = words(line).filter_map(|word| match read_word(word, line).transpose()? {
        Ok(puzzle) if is_solution(&puzzle) => None,
        Err(_) if count_chars(word, is_blank) <= MAX_SLIPS.into() => None,
        attempt => Some(attempt),
    });
    let list: Vec<_> = attempts.collect();
    (list.iter().any(Result::is_ok) && list.iter().any(Result::is_err)).then_some(list)
}

fn read(line: &str, expects_solution: bool) -> Result<Vec<Imported>, Fault> {
    let line = line.trim();
    let mut puzzles = Vec::new();
    let mut broken_solution = None;
    for word in words(line) {
        match read_word(word, line) {
            Ok(Some(puzzle)) => puzzles.push(puzzle),
            Ok(None) => {}
            Err(fault) if count_chars(word, is_blank) > MAX_SLIPS.into() => return Err(fault),
            Err(fault) => broken_solution = Some(fault),
        }
    }

    let has_one_grid = puzzles.len() == 1;
    if !puzzles.iter().all(is_solution) {
        puzzles.retain(|puzzle| !is_solution(puzzle));
    } else if let Some(fault) = broken_solution {
        return Err(fault);
    } else if expects_solution && has_one_grid {
        return Err(Fault::OnlySolution);
    }

    // A second grid that goes on from the first is the state of play.
    if let [first, second] = &puzzles[..]
        && extends(&second.givens(), &first.givens())
    {
        let mut board = first.board();
        set_entries(&mut board, &second.givens());
        return Ok(vec![Imported::from_board(board)]);
    }
    if has_one_grid
        && let Some(comment) = comment_in(line)
        && let Some(puzzle) = puzzles.pop()
    {
        puzzles.push(puzzle.titled(comment));
    }
    Ok(puzzles)
}

/// The blanks are summed as bytes, which compiles to vector instructions.
fn is_solution(puzzle: &Imported) -> bool {
    let blanks: u8 = puzzle.givens().to_bytes().iter().map(|&byte| u8::from(byte == b'.')).sum();
    blanks <= MAX_SLIPS
}

/// Letters stay in a word, so that one among the cells is noticed.
fn ends_word(character: char) -> bool {
    character.is_ascii() && !is_cell(character) && !character.is_ascii_alphabetic() && character != '+'
}

/// The same as `line.split(ends_word)`, but it passes over a bare puzzle in one go. Without that, a file with
/// comments or solutions takes longer to read than to solve.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    iter::from_fn(move || {
        let text = rest?;
        let skipped = if text.as_bytes().first_chunk().is_some_and(is_bare) { 81 } else { 0 };
        let end = text[skipped..].find(ends_word).map_or(text.len(), |length| skipped + length);
        rest = text.get(end + 1..);
        Some(&text[..end])
    })
}

/// What follows a puzzle that starts its line.
fn comment_in(line: &str) -> Option<&str> {
    let puzzle = words(line).next().filter(|word| word.len() >= 81)?;
    Some(line[puzzle.len()..].trim_matches([' ', '\t', ',', ';', ':', '#', '"']))
}

/// `None` if the word was not meant for a puzzle.
fn read_word(word: &str, line: &str) -> Result<Option<Imported>, Fault> {
    if let Some(givens) = bare_grid(word.as_bytes())
        && !ends_a_sentence(word)
    {
        return Ok(Some(givens.into()));
    }
    if is_rounded(word) {
        return Err(Fault::Rounded);
    }
    if word.len() < SHORTEST_ATTEMPT {
        return Ok(None);
    }
    if let Some(cells) = sukaku::cells_in(word) {
        return Ok(Some(Imported::from_board(board_of_cells(&cells)?)));
    }
    let is_alone = word.len() == line.len();
    let word = without_full_stop(word, line).unwrap_or_else(|| without_punctuation(word));
    if !is_attempt(word, is_alone) {
        return Ok(None);
    }
    Ok(Some(Imported::from_board(board_of_chars(word)?)))
}

/// Whether the word was meant for a puzzle, if perhaps one that is broken or of another size.
fn is_attempt(word: &str, is_alone: bool) -> bool {
    let length = count_chars(word, |character| character != '+');
    if !word.contains(|character| matches!(character, '1'..='9')) {
        // An empty grid, give or take a row.
        return (72..=90).contains(&length)
            && word.chars().all(|character| matches!(character, '.' | '0' | '+'));
    }
    let letters = length - count_chars(word, is_cell);
    let has_long_run = word.split(|character| !is_cell(character)).any(|run| run.len() >= LONG_RUN);
    let is_mostly_cells = letters * 20 <= length || has_long_run;
    match length {
        81 => {
            is_mostly_cells || count_chars(word, |character| character.is_ascii_digit()) >= SHORTEST_ATTEMPT
        }
        // Larger grids use letters for digits.
        144 | 256 | 625 => is_mostly_cells || count_chars(word, is_blank) >= length / 4,
        _ => {
            let is_ornament = word.trim_matches(['-', '*', '_', '+']).len() < SHORTEST_ATTEMPT;
            let shortest = if is_alone { SHORTEST_ATTEMPT } else { SHORTEST_ATTEMPT_AMONG_WORDS };
            is_mostly_cells && !is_ornament && length >= shortest
        }
    }
}

/// Whether its only dot is the last, after zeros for blanks.
fn ends_a_sentence(word: &str) -> bool {
    word.strip_suffix('.').is_some_and(|cells| !cells.contains('.') && cells.contains('0'))
}

/// A puzzle with dots for blanks and one dot too many, where that ends a sentence. `word` is a part of `line`.
fn without_full_stop<'a>(word: &'a str, line: &str) -> Option<&'a str> {
    let cells = word.strip_suffix('.').filter(|cells| cells.len() == 81)?;
    let before = line[..word.as_ptr().addr() - line.as_ptr().addr()].strip_suffix(' ')?;
    let follows_word = before.trim_end_matches([':', ',', '-', ' ']).ends_with(char::is_alphabetic);
    (follows_word && has_no_clash(&RawCell::of_chars(cells))).then_some(cells)
}

/// The word without a sentence's `.` or `?`, Markdown's `**`, or the like. These could be blanks too, so
/// they go only where the puzzle writes its blanks with something else.
fn without_punctuation(word: &str) -> &str {
    const PUNCTUATION: [char; 5] = ['.', '?', '*', '_', '-'];

    let word = word.trim_matches(|character: char| !character.is_ascii());
    let inner = word.trim_matches(PUNCTUATION);
    if !inner.contains(is_blank) {
        return word;
    }
    let unused: Vec<char> = PUNCTUATION.into_iter().filter(|&sign| !inner.contains(sign)).collect();
    word.trim_matches(&unused[..])
}

/// Whether it is a number such as `4.09E+79`, of about a puzzle's length.
fn is_rounded(word: &str) -> bool {
    matches!(word.as_bytes(), [.., b'0'..=b'9', b'E' | b'e', b'+', b'6'..=b'8', b'0'..=b'9'])
}
