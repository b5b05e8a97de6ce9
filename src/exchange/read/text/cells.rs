//! Splitting a line into cells.

use crate::exchange::read::marks::Mark;
use crate::exchange::read::snip::{MOST_PIECES, Snip};

/// What only sets cells apart in a drawn row.
const SEPARATORS: &str = "+ \t|!:,;/\\[]{}()\"'`";

/// The line's cells, by whichever of fields, boxes, words and characters makes the best sense.
pub fn cells_in(line: &str) -> Vec<Mark> {
    let line = without_final_comma(line);
    let is_clean = |marks: &[Mark]| !marks.iter().any(|mark| matches!(mark, Mark::Foreign(_) | Mark::Number));
    match fields(line) {
        Some(fields) if is_clean(&fields) => fields,
        fields => match words_or_characters(line) {
            drawn if matches!(drawn.len(), 9 | 81) && is_clean(&drawn) => drawn,
            drawn => fields.or_else(|| boxes(line)).unwrap_or(drawn),
        },
    }
}

/// A row of a program's array, such as `[5, 3, 0],`, has no field after its bracket.
fn without_final_comma(line: &str) -> &str {
    let trimmed = line.trimmed(" \t,;");
    if matches!(trimmed.as_bytes(), [.., b']' | b'}' | b')']) { trimmed } else { line }
}

/// The cells of a row with a separator between every two, where an empty field counts.
fn fields(line: &str) -> Option<Vec<Mark>> {
    let count = |separator: &str| line.bytes().filter(|&byte| byte == separator.as_bytes()[0]).count();
    let separator = ["|", ",", ";", "\t"].into_iter().max_by_key(|&separator| count(separator))?;
    if count(separator) < if separator == "|" { 7 } else { 3 } {
        return None;
    }
    let mut fields = if separator == "|" { between_bars(line) } else { line.pieces(separator).listed() };
    if fields.len() == 82 && fields.iter().position(|field| field.is_empty()) == Some(81) {
        fields.pop();
    }
    let marks: Vec<Mark> = fields.into_iter().map(field).collect();
    // Fewer fields are a smaller grid or a short row, if they can be nothing else.
    let is_short_row = marks.contains(&Mark::Void)
        && marks.iter().all(|mark| matches!(mark, Mark::Void | Mark::Digit(_)))
        && !line.trimmed(" \t").is_empty();
    let is_row = match separator {
        "|" => marks.len() >= 8,
        _ => marks.len() >= 9 || is_short_row,
    };
    is_row.then_some(marks)
}

fn between_bars(line: &str) -> Vec<&str> {
    let mut fields = line.trimmed(" \t").pieces("|").listed();
    let is_padded = fields.iter().any(|&field| field.len() > 1 || field == " ");
    if is_padded && (fields.len() > 9 || line.starts_with('|') || line.has("||")) {
        // There is no cell outside the frame, or inside a double bar.
        fields.retain(|field| !field.is_empty());
    } else if let ["", _, _, _, _, _, _, _, _, _, ""] = fields[..] {
        fields.pop();
        fields.remove(0);
    }
    fields
}

fn field(field: &str) -> Mark {
    let text = field.trimmed(" \t\"'[]{}()");
    // Markdown sets givens in bold.
    let text = text.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(text);
    match Mark::of_word(text) {
        Mark::Candidates(_) if !ascends(text) => Mark::Number,
        mark => mark,
    }
}

/// Whether the word's digits are in order, as candidates are.
fn ascends(word: &str) -> bool {
    word.bytes().filter(u8::is_ascii_digit).is_sorted()
}

/// The cells of a row like `| 5 3   |   7   |       |`, whose blanks show only by their places.
fn boxes(line: &str) -> Option<Vec<Mark>> {
    let ["", boxes @ .., ""] = &line.trimmed(" \t").pieces("|").listed()[..] else { return None };
    let mut marks = Vec::new();
    for text in boxes {
        let cells = match *text.as_bytes() {
            _ if text.len() != boxes[0].len() => return None,
            [a, b' ', b, b' ', c] | [b' ', a, b' ', b, b' ', c, b' '] => [a, b, c],
            [b' ', a, b' ', b' ', b, b' ', b' ', c, b' '] => [a, b, c],
            _ => return None,
        };
        marks.extend(cells.map(|cell| if cell == b' ' { Mark::Void } else { Mark::of_char(cell.into()) }));
    }
    let is_plain = marks.iter().all(|mark| matches!(mark, Mark::Void | Mark::Digit(_)));
    (marks.len() == 9 && is_plain).then_some(marks)
}

/// The cells of a row in which space and bars only set things apart.
fn words_or_characters(line: &str) -> Vec<Mark> {
    let line = line.trimmed(" \t");
    // `r4` labels a row as `4` does.
    let line =
        if matches!(line.as_bytes(), [b'r' | b'R', b'1'..=b'9', b' ', ..]) { &line[1..] } else { line };
    // A plus sign marks an entry, unless it stands where a bar would.
    let plus_is_bar = matches!(line.as_bytes(), [_, _, _, b'+', _, _, _, b'+', _, _, _]);
    let words = line.pieces(if plus_is_bar { SEPARATORS } else { &SEPARATORS[1..] });
    let words: Vec<&str> = words.filter(|word| !matches!(*word, "" | "+" | "#")).take(MOST_PIECES).collect();
    let characters = Mark::of_chars(&words.concat());
    let is_row_of_nine = |word: &&str| word.len() == 9;
    let by_character = match characters.len() {
        9 => true,
        // Nine words of nine are a puzzle's rows, unless each is a cell with every candidate.
        81 if words.len() == 9 => {
            words.iter().all(is_row_of_nine) && words.iter().any(|&it| it != "123456789")
        }
        81 => true,
        _ => words.len() < 8 || words.iter().filter(|word| word.len() > 1 && word.has(".")).count() > 9,
    };
    if by_character { characters } else { words.into_iter().map(Mark::of_word).collect() }
}
