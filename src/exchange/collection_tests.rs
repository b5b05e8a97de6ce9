//! In every kind of collection, a bad puzzle is named in its place and hides no other.

use super::{Detail, read, read_each};
use crate::grid::{Cell, Digit, DigitSet, Grid};

const FIRST: &str = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const LAST: &str = "4.....2.3.79....1.....8...61..6.5....3.1.4.7....2.8..13...4.....1....84.6.2.....9";

/// A good puzzle, two with a letter in row 1, and a good one.
fn list(open: &str, item: impl Fn(&str) -> String, between: &str, close: &str) -> String {
    let bad = FIRST.replacen('3', "k", 1);
    [open, &[FIRST, &bad, &bad, LAST].map(item).join(between), close].concat()
}

fn rows(puzzle: &str, between_cells: &str, between_rows: &str) -> String {
    let cells: Vec<String> = puzzle.chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(between_cells)).collect::<Vec<_>>().join(between_rows)
}

#[track_caller]
fn assert_faults_at(input: &str, places: [&str; 2]) {
    let results: Vec<String> = read_each(input.as_bytes(), Detail::Everything)
        .map(|result| match result {
            Ok(puzzle) => puzzle.givens().to_string(),
            Err(error) => error.to_string().split(':').next().unwrap().into(),
        })
        .collect();
    assert_eq!(results, [FIRST, places[0], places[1], LAST], "{input}");
    assert!(read(input.as_bytes()).is_err());
}

const SHARING_A_LINE: [&str; 2] = ["line 1, puzzle 2", "line 1, puzzle 3"];

#[test]
fn in_json() {
    let record = |puzzle: &str| format!("{{\"puzzle\":\"{puzzle}\"}}");
    let string = |puzzle: &str| format!("\"{puzzle}\"");
    let zeros = |puzzle: &str| puzzle.replace('.', "0");
    assert_faults_at(&list("[\n", record, ",\n", "\n]"), ["line 3", "line 4"]);
    assert_faults_at(&list("[\n", string, ",\n", "\n]"), ["line 3", "line 4"]);
    assert_faults_at(&list("", record, "\n", ""), ["line 2", "line 3"]);
    assert_faults_at(&list("{\"all\":[", record, ",", "]}"), SHARING_A_LINE);
    assert_faults_at(&list("[", string, ",", "]"), SHARING_A_LINE);
    assert_faults_at(
        &list("[", |it| format!("[[{}]]", rows(&zeros(it), ",", "],[")), ",", "]"),
        SHARING_A_LINE,
    );
    assert_faults_at(&list("[", |it| format!("[{}]", rows(&zeros(it), ",", ",")), ",", "]"), SHARING_A_LINE);
    assert_faults_at(&list("[", |it| format!("[\"{}\"]", rows(it, "", "\",\"")), ",", "]"), SHARING_A_LINE);

    let unrecognized = |puzzle: &str| record(if puzzle.contains('k') { "123" } else { puzzle });
    assert_faults_at(&list("[\n", unrecognized, ",\n", "\n]"), ["line 3", "line 4"]);
    let unclosed =
        |puzzle: &str| if puzzle.contains('k') { "{\"puzzle\":\"12}".into() } else { record(puzzle) };
    assert_faults_at(&list("[\n", unclosed, ",\n", "\n]"), ["line 3", "line 4"]);
}

#[test]
fn in_xml() {
    let game = |puzzle: &str| format!("<game data='{puzzle}'/>");
    assert_faults_at(&list("<opensudoku>\n", game, "\n", "</opensudoku>"), ["line 3", "line 4"]);
    assert_faults_at(&list("<opensudoku>", game, "", "</opensudoku>"), SHARING_A_LINE);
    assert_faults_at(&list("<set>", |it| format!("<p>{it}</p>"), "", "</set>"), SHARING_A_LINE);
}

#[test]
fn in_text() {
    let grid = |puzzle: &str| rows(puzzle, " ", "\n");
    let sheet = |puzzle: &str| rows(puzzle, ",", "\n").replace('.', "");
    assert_faults_at(&list("", str::to_string, "\n", ""), ["line 2", "line 3"]);
    assert_faults_at(&list("", |it| it.replace('k', ""), "\n", ""), ["line 2", "line 3"]);
    assert_faults_at(&list("", grid, "\n", ""), ["line 10", "line 19"]);
    assert_faults_at(&list("", grid, "\n\n", ""), ["line 11", "line 21"]);
    assert_faults_at(&list("", grid, "\nNext\n", ""), ["line 11", "line 21"]);
    assert_faults_at(&list("", sheet, "\n,,,,,,,,\n", ""), ["line 11", "line 21"]);
}

#[test]
fn in_links() {
    let link = |puzzle: &str| {
        format!("https://sudoku.coach/en/{}", if puzzle.contains('k') { "s/4Xy2" } else { puzzle })
    };
    assert_faults_at(&list("", link, "\n", ""), ["line 2", "line 3"]);
}

#[test]
fn a_sukaku_over_several_lines_is_one_puzzle_and_no_collection() {
    let givens: Grid = FIRST.parse().unwrap();
    let candidates = |cell| givens[cell].map_or(givens.allowed_at(cell), DigitSet::of);
    let cell_text = |cell| -> String {
        let place =
            |digit: Digit| if candidates(cell).contains(digit) { digit.to_string() } else { ".".into() };
        Digit::all().map(place).collect()
    };
    let cells: Vec<String> = Cell::all().map(cell_text).collect();
    let whole = read(cells.concat().as_bytes()).unwrap();
    assert!(whole.len() == 1 && whole[0].is_played());
    for (to_a_line, between_cells, line_end) in
        [(9, "", "\n"), (9, "", "\r\n\r\n"), (9, " ", "\n"), (1, "", "\n")]
    {
        let text: String = cells.chunks(to_a_line).map(|line| line.join(between_cells) + line_end).collect();
        assert_eq!(read(text.as_bytes()).unwrap(), whole, "{text}");
        assert_eq!(read(format!("{LAST}\n{text}{LAST}").replace('.', "0").as_bytes()).unwrap()[1..2], whole);
    }
}

#[test]
fn lines_that_only_look_like_a_sukakus_are_read_in_their_places() {
    let lookalike = "123456789".repeat(9);
    let text = format!("{lookalike}\n{}\n{lookalike}", &FIRST[1..]);
    let results: Vec<_> = read_each(text.as_bytes(), Detail::Everything).collect();
    assert_eq!(results.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
    assert!(results[1].as_ref().unwrap_err().to_string().starts_with("line 2"));
}
