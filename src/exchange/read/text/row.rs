//! One line of a drawn grid or a spreadsheet.

use super::cells::cells_in;
use crate::exchange::read::characters::is_cell;
use crate::exchange::read::marks::{Mark, tally};
use crate::exchange::read::snip::Snip;

/// What a line is to a grid.
pub enum Drawn {
    Row(Row),
    /// Part of the frame.
    Rule,
    /// Nothing but space.
    Gap,
    Words,
}

pub struct Row {
    pub marks: Vec<Mark>,
    pub line: u64,
    /// Whether it may be no row after all: `grid = [5, 3, …` is one, but `Seed: 482910375` is not.
    pub is_doubtful: bool,
    /// Whether it is one run of characters, and not a date.
    is_run: bool,
}

impl Row {
    pub fn has_digits(&self) -> bool {
        tally(&self.marks, &|mark| !mark.digits().is_empty()) > 0
    }

    /// Whether it is too long for a row of any grid.
    pub fn is_whole_puzzle(&self) -> bool {
        self.marks.len() >= 60 || tally(&self.marks, &|mark| mark != Mark::Void) > 27
    }

    /// Whether it could be what is left of a one-line puzzle, and is no grid's row.
    pub fn is_stump(&self) -> bool {
        self.is_run && self.has_digits() && matches!(self.marks.len(), 5..=7 | 11..)
    }

    /// The character of a row that has no digits and might be a rule.
    pub fn filler(&self) -> Option<char> {
        let first @ Mark::Blank(filler @ ('-' | '*' | '_')) = *self.marks.first()? else { return None };
        (tally(&self.marks, &|mark| mark != first) == 0).then_some(filler)
    }
}

pub fn read(line: &str, number: u64) -> Drawn {
    let text = line.trimmed(" \t");
    let row = |marks, is_doubtful| {
        let is_run = text.tally(&is_cell) == text.len() && !is_date(text);
        Drawn::Row(Row { marks, line: number, is_doubtful, is_run })
    };
    let marks = cells_in(line);
    let is_ruled = text.has("=") || (text.has("+") && text.has_any("-*_"));
    let is_row = match tally(&marks, &|mark| !matches!(mark, Mark::Void | Mark::Blank(_) | Mark::Foreign(_)))
    {
        0 => !is_ruled && is_empty_row(&marks),
        _ => is_filled_row(&marks),
    };
    let may_have_remarks = !is_row || tally(&marks, &Mark::is_foreign) > 0;
    match may_have_remarks.then(|| without_remarks(line)).flatten() {
        Some(marks) => row(marks, true),
        None if is_row => row(marks, is_date(text) || text.has("/")),
        None if text.is_empty() => Drawn::Gap,
        None if text.tally(&|it| it.is_ascii_alphanumeric() || !it.is_ascii()) == 0 => Drawn::Rule,
        None => Drawn::Words,
    }
}

/// Whether a line with digits is a row, if perhaps one with a label or a slip in it.
fn is_filled_row(marks: &[Mark]) -> bool {
    let foreign = tally(marks, &Mark::is_foreign);
    let hexadecimal = tally(marks, &|mark| matches!(mark, Mark::Foreign('A'..='G' | 'a'..='g')));
    let has_word = marks.windows(2).any(|pair| pair[0].is_foreign() && pair[1].is_foreign());
    match marks.len() {
        ..4 => false,
        4..8 => foreign == 0,
        16 if foreign == hexadecimal => true,
        _ => foreign <= 2 && !has_word,
    }
}

/// Whether a line without digits is a row of blanks, and not a rule or a word.
fn is_empty_row(marks: &[Mark]) -> bool {
    let is_dot = |mark| matches!(mark, Mark::Blank('.' | '0' | 'x' | 'X'));
    let foreign = tally(marks, &Mark::is_foreign);
    match marks.len() {
        // Letters at its ends are labels.
        width @ (10 | 11) if foreign > 0 => tally(&marks[1..width - 1], &Mark::is_foreign) == 0,
        _ if foreign > 0 => false,
        9 => true,
        4.. if marks.contains(&Mark::Void) => true,
        7..=11 | 81 => tally(marks, &is_dot) == marks.len(),
        _ => false,
    }
}

/// The cells of a row that has words before it, or a comment after it.
fn without_remarks(line: &str) -> Option<Vec<Mark>> {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && !matches!(byte, b'x' | b'X');
    let has_words = !line.is_ascii() || line.as_bytes().windows(2).any(|pair| pair.iter().all(is_letter));
    let first_letter = line.as_bytes().iter().position(is_letter).filter(|_| has_words);
    let last_word = line.trimmed(" ").pieces(" ").last().filter(|word| word.has_any(".0") && !is_date(word));
    let before = |sign| line.cut(sign).map(|(before, _)| before);
    let after = |set| line.get(line.until(set).len() + 1..).filter(|_| has_words);
    let parts = [
        before("<-"),
        before("//"),
        before(" # "),
        first_letter.map(|start| &line[..start]).filter(|cells| cells.ends_with(' ')),
        after(":="),
        after("[{"),
        line.pieces(":").last().filter(|_| has_words),
        last_word.filter(|_| has_words),
    ];
    let is_whole = |marks: &Vec<Mark>| matches!(marks.len(), 9 | 81) && tally(marks, &Mark::is_foreign) == 0;
    parts.iter().flatten().map(|part| cells_in(part)).find(is_whole)
}

/// Whether it is three numbers, such as `2024-03-09` or `9.3.24`.
fn is_date(text: &str) -> bool {
    let parts = text.pieces("-.").listed();
    parts.len() == 3 && parts.iter().all(|part| part.len() <= 4 && part.number(10).is_some())
}
