//! One line of a drawn grid or a spreadsheet.

use crate::format::exchange::read::characters::is_cell;
use crate::format::exchange::read::marks::Mark;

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
        self.marks.iter().any(|mark| !mark.digits().is_empty())
    }

    /// Whether it is too long for a row of any grid.
    pub fn is_whole_puzzle(&self) -> bool {
        self.marks.len() >= 60 || self.marks.iter().filter(|&&mark| mark != Mark::Void).count() > 27
    }

    /// Whether it could be what is left of a one-line puzzle, and is no grid's row.
    pub fn is_stump(&self) -> bool {
        self.is_run && self.has_digits() && matches!(self.marks.len(), 5..=7 | 11..)
    }

    /// The character of a row that has no digits and might be a rule.
    pub fn filler(&self) -> Option<char> {
        match *self.marks.first()? {
            first @ Mark::Blank(filler @ ('-' | '*' | '_')) if self.marks.iter().all(|&it| it == first) => {
                Some(filler)
            }
            _ => None,
        }
    }
}

pub fn read(line: &str, number: u64) -> Drawn {
    let row = |marks, is_captioned| {
        let is_run = line.trim().chars().all(is_cell) && !is_date(line.trim());
        Drawn::Row(Row { marks, line: number, is_captioned, is_run })
    };
    let marks = cells_in(line);
    let is_row = is_row(&marks, line);
    let may_have_remarks = !is_row || marks.iter().any(|mark| mark.is_foreign());
    if let Some(marks) = may_have_remarks.then(|| without_remarks(line)).flatten() {
        row(marks, true)
    } else if is_row {
        row(marks, false)
    } else if line.trim().is_empty() {
        Drawn::Gap
    } else if line.chars().all(|it| it.is_ascii() && !it.is_ascii_alphanumeric()) {
        Drawn::Rule
    } else {
        Drawn::Words
    }
}

/// The line's cells, by whichever of fields, boxes, words and characters makes the best sense.
pub fn cells_in(line: &str) -> Vec<Mark> {
    let line = without_brackets(line);
    let is_clean = |marks: &[Mark]| !marks.iter().any(|mark| mark.is_foreign() || *mark == Mark::Number);
    match fields(line) {
        Some(fields) if is_clean(&fields) => fields,
        fields => match words_or_characters(line) {
            drawn if matches!(drawn.len(), 9 | 81) && is_clean(&drawn) => drawn,
            drawn => fields.or_else(|| boxes(line)).unwrap_or(drawn),
        },
    }
}

fn is_row(marks: &[Mark], line: &str) -> bool {
    let count = |wanted: &dyn Fn(Mark) -> bool| marks.iter().filter(|&&mark| wanted(mark)).count();
    let width = marks.len();
    let foreign = count(&Mark::is_foreign);
    if count(&|mark| matches!(mark, Mark::Void | Mark::Blank(_) | Mark::Foreign(_))) == width {
        let is_dotted =
            count(&|mark| matches!(mark, Mark::Void | Mark::Blank('.' | '0' | 'x' | 'X'))) == width;
        let is_labeled =
            width > 9 && foreign <= 2 && marks[1..width - 1].iter().all(|mark| !mark.is_foreign());
        let is_ruled = line.contains(['+', '=']);
        return match foreign {
            0 if marks.contains(&Mark::Void) => width >= 4,
            0 => !is_ruled && (width == 9 || (is_dotted && matches!(width, 7..=11 | 81))),
            _ => is_labeled && width <= 11 && !is_ruled,
        };
    }
    let is_hexadecimal = count(&|mark| matches!(mark, Mark::Foreign('A'..='G' | 'a'..='g'))) == foreign;
    let has_word = marks.windows(2).any(|pair| pair[0].is_foreign() && pair[1].is_foreign());
    match foreign {
        0 => width >= 4,
        _ => (width == 16 && is_hexadecimal) || (width >= 8 && foreign <= 2 && !has_word),
    }
}

/// The cells of a row that has words before it, or a comment after it.
fn without_remarks(line: &str) -> Option<Vec<Mark>> {
    let end = ["<-", "//", " # "].iter().filter_map(|sign| line.find(sign)).min();
    let line = &line[..end.unwrap_or(line.len())];
    let after_caption = line.split_once([':', '=']).map(|(_, cells)| cells);
    let after_name = line.find(['[', '{']).map(|start| &line[start..]);
    let is_whole =
        |marks: &Vec<Mark>| matches!(marks.len(), 9 | 81) && !marks.iter().any(|it| it.is_foreign());
    let has_words = line.contains(|it: char| it.is_ascii_alphabetic() || !it.is_ascii());
    let pieces = [end.map(|_| line), after_caption.filter(|_| has_words), after_name.filter(|_| has_words)];
    pieces.into_iter().flatten().map(cells_in).find(is_whole)
}

/// The inside of a row in a program's array, such as `[5, 3, 0],`.
fn without_brackets(line: &str) -> &str {
    match line.trim_end_matches([' ', '\t', ',', ';']) {
        closed if closed.ends_with([']', '}', ')']) => closed,
        _ => line,
    }
}

/// The cells of a row with a separator between every two, where an empty field counts.
fn fields(line: &str) -> Option<Vec<Mark>> {
    let count = |separator: char| line.bytes().filter(|&byte| char::from(byte) == separator).count();
    let separator = ['|', ',', ';', '\t'].into_iter().max_by_key(|&separator| count(separator))?;
    let mut fields: Vec<&str> = match separator {
        '|' if count('|') >= 8 => between_bars(line),
        '|' => return None,
        _ => line.split(separator).take(1000).collect(),
    };
    if let [cells @ .., ""] = &fields[..]
        && cells.len() == 81
        && !cells.contains(&"")
    {
        fields.pop();
    }
    let marks: Vec<Mark> = fields.into_iter().map(field).collect();
    let is_small_sheet = || {
        let is_single = |mark: &Mark| matches!(mark, Mark::Void | Mark::Digit(_));
        separator != '|' && marks.len() >= 4 && marks.contains(&Mark::Void) && marks.iter().all(is_single)
    };
    let is_indent = line.trim().is_empty() && marks.len() < 9;
    (marks.len() >= 8 + usize::from(separator != '|') || (is_small_sheet() && !is_indent)).then_some(marks)
}

fn between_bars(line: &str) -> Vec<&str> {
    let mut fields: Vec<&str> = line.trim().split('|').take(1000).collect();
    if fields.iter().all(|field| field.len() <= 1) && !fields.contains(&" ") {
        if let ["", inner @ .., ""] = &fields[..]
            && inner.len() == 9
        {
            fields = inner.to_vec();
        }
    } else if fields.len() > 9 || line.starts_with('|') || line.contains("||") {
        // Cells are padded here, so there is none outside the frame or inside a double bar.
        fields.retain(|field| !field.is_empty());
    }
    fields
}

fn field(field: &str) -> Mark {
    let text = field.trim_matches([' ', '\t', '"', '\'', '[', ']', '{', '}', '(', ')']);
    // Markdown sets givens in bold.
    let text = text.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(text);
    match Mark::of_word(text) {
        Mark::Candidates(_) if !text.bytes().filter(u8::is_ascii_digit).is_sorted() => Mark::Number,
        mark => mark,
    }
}

/// The cells of a row like `| 5 3   |   7   |       |`, whose blanks show only by their places.
fn boxes(line: &str) -> Option<Vec<Mark>> {
    let inner = line.trim().strip_prefix('|')?.strip_suffix('|')?;
    let boxes: Vec<&[u8]> = inner.split('|').take(4).map(str::as_bytes).collect();
    let mut marks = Vec::new();
    for bytes in &boxes {
        let cells = match **bytes {
            [a, b' ', b, b' ', c] | [b' ', a, b' ', b, b' ', c, b' '] => [a, b, c],
            [b' ', a, b' ', b' ', b, b' ', b' ', c, b' '] => [a, b, c],
            _ => return None,
        };
        for cell in cells {
            marks.push(match cell {
                b' ' => Mark::Void,
                b'1'..=b'9' => Mark::of_char(cell.into()),
                _ => return None,
            });
        }
    }
    (boxes.len() == 3 && boxes.iter().all(|it| it.len() == boxes[0].len())).then_some(marks)
}

/// The cells of a row in which space and bars only set things apart.
fn words_or_characters(line: &str) -> Vec<Mark> {
    // `r4` labels a row as `4` does.
    let line = line.trim_start();
    let line = line.strip_prefix(['r', 'R']).filter(|rest| rest.get(1..2) == Some(" ")).unwrap_or(line);
    // A plus sign marks an entry, unless it stands where a bar would.
    let plus_is_bar = line.trim_end().split('+').map(str::len).eq([3, 3, 3]);
    let is_separator = |it: char| (plus_is_bar && it == '+') || " \t|!:,;/\\[]{}()\"'`".contains(it);
    let words = line.split(is_separator).filter(|word| !matches!(*word, "" | "+" | "#"));
    let words: Vec<&str> = words.take(1000).collect();
    let characters: Vec<Mark> = words.iter().flat_map(|word| Mark::of_chars(word)).take(1000).collect();
    let is_candidates = |word: &&str| word.as_bytes().is_sorted() && Mark::of_word(word).digits().len() > 1;
    let by_character = match characters.len() {
        9 => true,
        81 => {
            words.len() != 9 || (words.iter().all(|word| word.len() == 9) && !words.iter().all(is_candidates))
        }
        _ => words.len() < 8 || words.iter().filter(|word| word.len() > 1 && word.contains('.')).count() > 9,
    };
    if by_character { characters } else { words.into_iter().map(Mark::of_word).collect() }
}

/// Whether it is three numbers, such as `2024-03-09` or `9.3.24`.
fn is_date(text: &str) -> bool {
    let numbers = text.split(['-', '.']);
    numbers.clone().count() == 3 && numbers.clone().all(|number| (1..=4).contains(&number.len()))
}
