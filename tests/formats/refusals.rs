//! What is wrong or ambiguous is refused, with its cause and its place.

use crate::{OTHER, PUZZLE, assert_refused, drawn, packed, read, sheet, solution, spaced};

/// `OTHER`, with one row's cells replaced.
fn with_row(number: usize, separator: &str, cells: &str) -> String {
    drawn(OTHER, |row, own| if row == number { cells.into() } else { own.join(separator) })
}

#[test]
fn a_broken_one_line_puzzle_is_refused() {
    assert_refused(&[
        (format!("{PUZZLE}\n\n{}", &OTHER[1..]), "line 3: a puzzle has 81 cells, and this has 80"),
        (format!("{PUZZLE}\n{}\n{PUZZLE}", &OTHER[..30]), "line 2: a puzzle has 81 cells, and this has 30"),
        (format!("{PUZZLE}\n12345\n{PUZZLE}"), "line 2: a puzzle has 81 cells, and this has 5"),
        (format!("Try {}.", &OTHER.replace('.', "0")[1..]), "this has 80"),
        (format!("Is it {}?", &OTHER[1..]), "this has 80"),
        (OTHER.replacen('7', "é", 1), "character \"é\" in row 5, column 1"),
        (OTHER.replace('.', "o"), "letter \"o\" in row 1, column 1"),
        (format!("{},{}", &OTHER.replace('.', "0")[2..], solution(OTHER)), "this has 79"),
        (
            format!("puzzle,solution\n,{}", solution(OTHER)),
            "line 2: this record has a solution but no puzzle",
        ),
        ("quizzes,solutions\n3.0206E+78,4.83922E+80".into(), "spreadsheet has rounded"),
        (format!("https://example.org/#/play/{}", &OTHER[..70]), "this has 70"),
        (format!("https://example.org/#/play/{OTHER}/1v"), "cut short"),
    ]);
}

#[test]
fn a_broken_grid_is_refused() {
    assert_refused(&[
        (with_row(4, " ", ". . 8 1 k 2 9 . ."), "line 4: the letter \"k\" in row 4, column 5"),
        (with_row(1, "", "..3.2.6."), "line 1: a row has 9 cells, and row 1 has 8"),
        (with_row(9, "", "..5.1.3..."), "line 9: a row has 9 cells, and row 9 has 10"),
        (with_row(2, ",", "9,,,3,,5,,1"), "row 2 has 8"),
        (with_row(2, " ", "9 . . 10 . 5 . . 1"), "number in row 2, column 4"),
        (with_row(2, " ", "9 . . 34 . 5 . . 1"), "number in row 2, column 4"),
        (with_row(5, " ", ""), "a grid has 9 rows, and this has 8"),
        (format!("482910375\n{}", spaced(OTHER)), "this has 10"),
        (format!("482910375\n{}", spaced(OTHER)).replace('\n', "\n\n"), "this has 10"),
        (drawn(OTHER, |_, cells| format!("{0}    {0}", cells.join(" "))), "has 18"),
        ("{\"board\": [[1,0,0,0,0,0,0,0,0],".into(), "JSON is cut short"),
        (
            format!("<opensudoku>\n<game data='{OTHER}'/>\n<game data='123"),
            "line 3: the OpenSudoku file is cut",
        ),
    ]);
}

#[test]
fn an_empty_edge_that_could_be_the_grids_own_is_refused() {
    let first_column_empty = drawn(OTHER, |_, cells| format!(",{},", cells[1..].join(",").replace('.', "")));
    assert_refused(&[
        (format!(",,,,,,,,\n{}", sheet(PUZZLE, ",")), "ambiguous which of the empty rows"),
        (first_column_empty, "ambiguous which of the empty columns"),
    ]);
}

#[test]
fn other_sizes_are_refused() {
    assert_refused(&[
        ("1 . . 4\n. 4 1 .\n2 . . 3\n. 3 2 .".into(), "4x4"),
        ("1..4.6\n".repeat(6), "6x6"),
        ("1..4.6".repeat(6), "6x6"),
        ("1..A.6.BC..9..G2\n".repeat(16), "16x16"),
        ("1..A.6.BC..9..G2".repeat(16), "16x16"),
        ("1,,,10,,6,,11,12,,,9,,,16,2\n".repeat(16), "16x16"),
        ("{\"board\": [[1,0,0,4],[0,4,1,0],[2,0,0,3],[0,3,2,0]]}".into(), "4x4"),
    ]);
}

#[test]
fn variants_are_refused() {
    let cells = format!("[{}]", ["[{},{},{},{},{\"value\":1,\"given\":true},{},{},{},{}]"; 9].join(","));
    let fpuzzles = |more: &str| packed("fpuzzles", &format!("{{\"size\":9,\"grid\":{cells}{more}}}"));
    let sudokupad = |more: &str| packed("scl", &format!("{{\"cellSize\":50,\"cells\":{cells}{more}}}"));
    for classic in
        [fpuzzles(",\"antiking\":false,\"arrow\":[]"), sudokupad(",\"cages\":[{\"value\":\"title: é€\"}]")]
    {
        assert_eq!(read(classic), Ok("....1....".repeat(9)));
    }
    assert_refused(&[
        (fpuzzles(",\"diagonal+\":true"), "variant (diagonal+)"),
        (
            packed(
                "fpuzzles",
                &format!("{{\"size\":9,\"grid\":{}}}", cells.replacen("{}", "{\"region\":1}", 1)),
            ),
            "regions",
        ),
        (sudokupad(",\"cages\":[{\"cells\":[[0,0],[0,1]],\"value\":9}]"), "variant (cages)"),
        (sudokupad(",\"metadata\":{\"antiknight\":true}"), "variant (antiknight)"),
        (sudokupad(",\"regions\":[[[0,0],[0,1]]]"), "variant (irregular regions)"),
        (format!("https://sudokupad.app/scf{}x", OTHER.replace('.', "0")), "variant (diagonals)"),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={OTHER}"), "variant"),
        (format!("{{\"puzzle\":\"{OTHER}\",\"cages\":[[0,1]]}}"), "variant (cages)"),
    ]);
}

#[test]
fn a_link_without_its_puzzle_is_refused() {
    assert_refused(&[
        ("https://sudokupad.app/sclub4f7hg".into(), "server"),
        ("Look: https://sudoku.coach/en/s/4Xy2".into(), "server"),
        ("https://f-puzzles.com/?id=yhkyz63b".into(), "server"),
        (format!("https://sudoku.coach/en/play/{OTHER}\nhttps://sudokupad.app/4h2j9x"), "line 2: this link"),
    ]);
}

#[test]
fn the_limits_hold() {
    assert_refused(&[
        ("\n".repeat((32 << 20) + 1), "32 MB"),
        (format!("https://f-puzzles.com/?load={}", "A".repeat(64 << 10)), "64 kB"),
        (packed("scl", &" ".repeat((1 << 20) + 9)), "1 MB"),
        (format!("{{\"board\":{}", "[".repeat(100_000)), "32 levels"),
    ]);
}

#[test]
fn what_is_not_a_puzzle_is_named() {
    assert_refused(&[
        (" \n\t\n".into(), "empty"),
        ("Dear diary, nothing today.".into(), "no puzzle"),
        (format!("{{\"grid\":[{}]}}", ["[{\"value\":1},{},{},{},{},{},{},{},{}]"; 9].join(",")), "no puzzle"),
        ("%PDF-1.7\n123456789".into(), "PDF"),
        ("PK\x03\x04".into(), "Office"),
    ]);
}
