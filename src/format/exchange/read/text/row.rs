//! One line of a drawn grid or a spreadsheet.

use super::cells::cells_in;
use crate::format::exchange::read::characters::is_cell;
use crate::format::exchange::read::marks::{Mark, tally};
use crate::format::exchange::read::snip::Snip;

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
    /// Whether it came after words, as in `grid = [5, 3, …` but also `Seed: 482910375`.
    pub is_captioned: bool,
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
    let row = |marks, is_captioned| {
        let is_run = text.tally(&is_cell) == text.len() && !is_date(text);
        Drawn::Row(Row { marks, line: number, is_captioned, is_run })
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
        None if is_row => row(marks, false),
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
    let cut_at = |text: &'_ str, sign| text.cut(sign).map_or(text.len(), |(before, _)| before.len());
    let end = ["<-", "//", " # "].iter().fold(line.len(), |end, sign| cut_at(&line[..end], sign));
    let text = &line[..end];
    let has_words = text.tally(&|it| it.is_ascii_alphabetic() || !it.is_ascii()) > 0;
    let after = |set| text.get(text.until(set).len() + 1..).filter(|_| has_words);
    let is_whole = |marks: &Vec<Mark>| matches!(marks.len(), 9 | 81) && tally(marks, &Mark::is_foreign) == 0;
    [Some(text).filter(|_| end < line.len()), after(":="), after("[{")]
        .iter()
        .flatten()
        .map(|it| cells_in(it))
        .find(is_whole)
}

/// Whether it is three numbers, such as `2024-03-09` or `9.3.24`.
fn is_date(text: &str) -> bool {
    let numbers = text.pieces("-.").listed();
    numbers.len() == 3 && numbers.iter().all(|number| (1..=4).contains(&number.len()))
}
