//! Splitting a line of text into cells.

use super::characters::SPACES;
use super::raw_cell::RawCell;
use crate::exchange::limits::MAX_CELLS;

/// What only sets cells apart in a drawn row.
const SEPARATORS: &str = " \t|!:,;/\\[]{}()\"'`";

/// What may stand around the value in a field.
const FIELD_WRAPPING: [char; 10] = [' ', '\t', '"', '\'', '[', ']', '{', '}', '(', ')'];

/// The line's cells, by whichever of fields, boxes, words and characters makes the best sense.
pub fn cells_in(line: &str) -> Vec<RawCell> {
    if let Some(cells) = as_latex_row(line) {
        return cells;
    }
    let line = without_final_comma(without_yaml_dash(line));
    let fields = match as_fields(line) {
        Some(fields) if is_clean(&fields) => return fields,
        fields => fields,
    };
    let drawn = as_words_or_characters(line);
    if matches!(drawn.len(), 9 | 81) && is_clean(&drawn) {
        return drawn;
    }
    fields.or_else(|| as_boxes(line)).unwrap_or(drawn)
}

fn is_clean(cells: &[RawCell]) -> bool {
    !cells.iter().any(|cell| matches!(cell, RawCell::Foreign(_) | RawCell::Number))
}

fn has_only_digits_and_empties(cells: &[RawCell]) -> bool {
    cells.iter().all(|cell| matches!(cell, RawCell::Empty | RawCell::Digit(_)))
}

/// In `- [5, 3, 0]`, the dash is no blank.
fn without_yaml_dash(line: &str) -> &str {
    line.trim_start().strip_prefix("- ").filter(|row| row.starts_with('[')).unwrap_or(line)
}

/// A row of a program's array, such as `[5, 3, 0],`, has no field after its bracket.
fn without_final_comma(line: &str) -> &str {
    let trimmed = line.trim_matches([' ', '\t', ',', ';']);
    if trimmed.ends_with([']', '}', ')']) { trimmed } else { line }
}

/// The cells of a row like `5 & 3 & & … \\ \hline`.
fn as_latex_row(line: &str) -> Option<Vec<RawCell>> {
    if !line.contains('&') {
        return None;
    }
    let row = line.trim_start().trim_start_matches("\\hline").split("\\\\").next()?;
    let cells = cells_of_fields(split_fields(row, '&'));
    (cells.len() >= 8).then_some(cells)
}

/// The cells of a row with a separator between every two, where an empty field counts.
fn as_fields(line: &str) -> Option<Vec<RawCell>> {
    let counts = ['|', ',', ';', '\t'].map(|separator| (separator, line.matches(separator).count()));
    match counts.into_iter().max_by_key(|&(_, count)| count)? {
        // Fewer bars stand between boxes, and not between cells.
        ('|', ..7) | (_, ..3) => None,
        ('|', _) => {
            let cells = cells_of_fields(between_bars(line));
            (cells.len() >= 8).then_some(cells)
        }
        (separator, _) => {
            let cells = cells_of_fields(split_fields(line, separator));
            // Fewer fields are a smaller grid or a short row, if they can be nothing else.
            let is_short_row = cells.contains(&RawCell::Empty)
                && has_only_digits_and_empties(&cells)
                && !line.trim_matches(SPACES).is_empty();
            (cells.len() >= 9 || is_short_row).then_some(cells)
        }
    }
}

fn split_fields(line: &str, separator: char) -> Vec<&str> {
    line.split(separator).take(MAX_CELLS).collect()
}

fn between_bars(line: &str) -> Vec<&str> {
    let mut fields = split_fields(line.trim_matches(SPACES), '|');
    let is_padded = fields.iter().any(|&field| field.len() > 1 || field == " ");
    if is_padded && (fields.len() > 9 || line.starts_with('|') || line.contains("||")) {
        // There is no cell outside the frame, or inside a double bar.
        fields.retain(|field| !field.is_empty());
    } else if let ["", inside @ .., ""] = &fields[..]
        && inside.len() == 9
    {
        return inside.to_vec();
    }
    fields
}

fn cells_of_fields(mut fields: Vec<&str>) -> Vec<RawCell> {
    // A whole puzzle may have a separator after its last cell too.
    if fields.len() == 82 && fields.iter().position(|field| matches!(*field, "" | "]" | "}")) == Some(81) {
        fields.pop();
    }
    fields.into_iter().map(cell_of_field).collect()
}

fn cell_of_field(field: &str) -> RawCell {
    let text = field.trim_matches(FIELD_WRAPPING);
    // Markdown sets givens in bold.
    let text = text.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(text);
    let cell = RawCell::of_word(text);
    if cell.is_candidates() && !has_ascending_digits(text) { RawCell::Number } else { cell }
}

fn has_ascending_digits(word: &str) -> bool {
    word.bytes().filter(u8::is_ascii_digit).is_sorted()
}

/// The cells of a row like `| 5 3   |   7   |       |`, whose blanks show only by their places.
fn as_boxes(line: &str) -> Option<Vec<RawCell>> {
    let ["", boxes @ .., ""] = &split_fields(line.trim_matches(SPACES), '|')[..] else { return None };
    if boxes.len() != 3 || boxes.iter().any(|text| text.len() != boxes[0].len()) {
        return None;
    }
    let mut cells = Vec::new();
    for text in boxes {
        let bytes = match *text.as_bytes() {
            [a, b' ', b, b' ', c]
            | [b' ', a, b' ', b, b' ', c, b' ']
            | [b' ', a, b' ', b' ', b, b' ', b' ', c, b' '] => [a, b, c],
            _ => return None,
        };
        cells.extend(
            bytes.map(|byte| if byte == b' ' { RawCell::Empty } else { RawCell::of_char(byte.into()) }),
        );
    }
    has_only_digits_and_empties(&cells).then_some(cells)
}

/// The cells of a row in which space and bars only set things apart.
fn as_words_or_characters(line: &str) -> Vec<RawCell> {
    let words = words_in(line);
    let characters = RawCell::of_chars(&words.concat());
    let is_by_character = match characters.len() {
        9 => true,
        // Nine words of nine are a puzzle's rows, unless each is a cell with every candidate.
        81 if words.len() == 9 => {
            words.iter().all(|word| word.len() == 9) && words.iter().any(|&word| word != "123456789")
        }
        81 => true,
        _ => words.len() < 8 || words.iter().filter(|word| word.len() > 1 && word.contains('.')).count() > 9,
    };
    if is_by_character { characters } else { words.into_iter().map(RawCell::of_word).collect() }
}

fn words_in(line: &str) -> Vec<&str> {
    let mut line = line.trim_matches(SPACES);
    // `r4` labels a row as `4` does.
    if let [b'r' | b'R', b'1'..=b'9', b' ' | b':', ..] = line.as_bytes() {
        line = &line[1..];
    }
    // A plus sign marks an entry, unless it stands where a bar would.
    let plus_is_bar = matches!(line.as_bytes(), [_, _, _, b'+', _, _, _, b'+', _, _, _]);
    line.split(|character| SEPARATORS.contains(character) || (plus_is_bar && character == '+'))
        .filter(|word| !matches!(*word, "" | "+" | "#"))
        .take(MAX_CELLS)
        .collect()
}
