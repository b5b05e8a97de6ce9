//! Puzzles that mail, editors, terminals and programming languages have left their marks on.

use crate::{OTHER, PUZZLE, assert_all_read_as, assert_refused, drawn, read, sheet, solution, spaced};

fn wrapped(puzzle: &str, width: usize, line_end: &str) -> String {
    let pieces: Vec<&str> = puzzle.as_bytes().chunks(width).map(|it| str::from_utf8(it).unwrap()).collect();
    pieces.join(line_end)
}

#[test]
fn a_wrapped_puzzle_is_joined() {
    for puzzle in [PUZZLE, OTHER] {
        let mut inputs = [20, 27, 36, 40, 64, 72, 76, 80].map(|width| wrapped(puzzle, width, "\n")).to_vec();
        inputs.push(format!("> Try {} please", wrapped(puzzle, 68, " \n> ")));
        inputs.push(wrapped(&puzzle.replace('.', "0"), 75, "=\r\n"));
        assert_all_read_as(puzzle, &inputs);
    }
    let both = [PUZZLE, OTHER].map(|puzzle| wrapped(puzzle, 72, "\n"));
    assert_all_read_as(&format!("{PUZZLE},{OTHER}"), &[both.join("\n")]);
}

#[test]
fn a_short_puzzle_is_not_filled_up_from_the_next_line() {
    assert_refused(&[
        (format!("{}\n4\n{OTHER}", &PUZZLE[..80]), "either a puzzle that ends on the next line, or 80 cells"),
        (format!("{}\n---------", &OTHER[..72]), "line 1: a puzzle has 81 cells, and this has 72"),
        (format!("{}\n123456789", &OTHER[..72]), "this has 72"),
        (format!("{}\n{}", &OTHER[..72], &OTHER[73..]), "this has 72"),
    ]);
}

#[test]
fn a_full_stop_or_a_number_after_a_puzzle_is_chat() {
    assert_all_read_as(
        OTHER,
        &[
            format!("I liked {OTHER}. Did you?"),
            format!("Mine: {OTHER}."),
            format!("Go to https://example.org/?p={OTHER}."),
            format!("{OTHER}\nRing\n07700900123"),
        ],
    );
    assert_refused(&[
        (format!("{OTHER}."), "this has 82"),
        (format!("I liked {}", OTHER.replacen("81", "8.1", 1)), "this has 82"),
        (format!("{OTHER}\nAnd\n{}", &OTHER[..12]), "this has 12"),
    ]);
}

#[test]
fn a_sheet_is_read_without_its_final_empty_cells() {
    let stripped = |puzzle: &str, separator: &str| {
        sheet(puzzle, separator)
            .lines()
            .map(|row| row.trim_end_matches(separator))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let sparse = OTHER.replace("..5.1.3..", "..5......");
    for puzzle in [OTHER, &sparse] {
        assert_all_read_as(puzzle, &[stripped(puzzle, "\t"), stripped(puzzle, ",")]);
    }
    let trimmed = stripped(OTHER, "\t").lines().map(str::trim).collect::<Vec<_>>().join("\n");
    assert_refused(&[
        (trimmed, "at its end or before a digit"),
        (stripped(OTHER, "\t").trim().into(), "at its end or before a digit"),
    ]);
}

#[test]
fn rows_are_read_from_lists_and_terminals() {
    let zeros = OTHER.replace('.', "0");
    let panel = |row, cells: Vec<&str>| {
        format!(
            "│ {} │   {row} - key {row}\n├{}┤   v1.2",
            cells.join(" │ ").replace('.', " "),
            "─".repeat(35)
        )
    };
    assert_all_read_as(
        OTHER,
        &[
            drawn(OTHER, |row, cells| format!("{row}. {}", cells.concat())),
            drawn(&zeros, |row, cells| format!("{row}. {}", cells.join(" "))),
            drawn(&zeros, |row, cells| format!("{row}) {}", cells.concat())),
            drawn(&zeros, |row, cells| format!("{row} - {}", cells.concat())),
            drawn(OTHER, |_, cells| format!("- {}", cells.concat())),
            drawn(&zeros, |_, cells| format!("• {}", cells.concat())),
            drawn(OTHER, |_, cells| format!("+{}", cells.concat())),
            drawn(OTHER, |row, cells| format!("Row {row} - {}", cells.join(" "))),
            drawn(OTHER, |row, cells| format!("R{row}: {}", cells.concat())),
            drawn(OTHER, |_, cells| format!("<p>{}</p>", cells.concat())),
            drawn(OTHER, |_, cells| cells.concat().replace('.', "🟦")),
            drawn(&zeros, |_, cells| format!("  - [{}]", cells.join(", "))),
            drawn(OTHER, panel),
        ],
    );
}

#[test]
fn rows_are_read_from_more_languages() {
    let zeros = OTHER.replace('.', "0");
    let rows = |open: &str, between: &str, close: &str| {
        drawn(&zeros, |_, it| [open, &it.join(between), close].concat())
            .trim_end()
            .trim_end_matches([',', ';'])
            .to_string()
    };
    let minus_ones = format!("[{}]", rows("[", ", ", "],")).replace('0', "-1");
    assert_all_read_as(
        OTHER,
        &[
            format!("int grid[81] = {{\n{}\n}};", rows("  ", ", ", ",")),
            format!("s = {};", rows("\"", "", "\" +").trim_end_matches('+')),
            rows("", " ", "").replace('0', "NA"),
            format!("A = [{}];", rows("", " ", ";")),
            format!("A = [{}];", rows("", " ", ";").replace('\n', " ")),
            format!("m <- matrix(c({}), nrow = 9, byrow = TRUE)", rows("", ",", ",")),
            format!("val g = arrayOf(\n{}\n)", rows("  intArrayOf(", ", ", "),")),
            format!("[{}]", rows("[", ". ", ".]")),
            format!(
                "\\begin{{tabular}}\n{}\n\\end{{tabular}}",
                rows("\\hline\n", " & ", " \\\\").replace('0', "")
            ),
            rows("", " ", "").replace('0', "-1"),
            format!("{{\"board\": {minus_ones}}}"),
            minus_ones.clone(),
        ],
    );
    assert_refused(&[
        (minus_ones.replace('9', "0"), "either another blank or the first digit"),
        (spaced(OTHER).replacen('1', "-1", 1), "number in row 2, column 9"),
    ]);
}

#[test]
fn a_game_in_frames_is_one_puzzle() {
    let framed = |grid: &str| format!(".-----------------.\n{}'-----------------'\n\n", spaced(grid));
    let holds = |input: String, fragment: &str| {
        assert_eq!(read(&input).as_deref(), Ok(OTHER));
        let json = ninefold::read(input.as_bytes()).unwrap()[0].write(ninefold::Form::Json);
        json.contains(fragment)
    };
    assert!(holds(framed(OTHER) + &framed(&OTHER.replacen('.', "4", 1)), r#""entries":[[4,0,"#));
    assert!(!holds(framed(OTHER) + "Solution\n" + &framed(&solution(OTHER)), "entries"));
    assert!(holds(framed(OTHER) + "I004\nE01005\n", r#""entries":[[4,0,"#));
    assert!(holds(framed(OTHER) + "I004\nE01005\n", r#""pencil":[["","78","#));
}

#[test]
fn the_codes_of_sukaku_explainer_and_gnome_sudoku_are_read() {
    let cell = |cell: char| ('1'..='9').map(move |digit| if cell == digit { digit } else { '.' });
    let places =
        |digit: u8| (0..81u8).filter(move |&index| OTHER.as_bytes()[usize::from(index)] == b'0' + digit);
    let pair = |first: u8, second: u8| char::from(b'!' + first + 9 * second);
    let counts =
        [1, 3, 5, 7, 9].map(|digit| pair(places(digit).count() as u8, places(digit + 1).count() as u8));
    let cells: String = (1..=9).flat_map(places).map(|index| pair(index / 9, index % 9)).collect();
    assert_all_read_as(
        OTHER,
        &[OTHER.chars().flat_map(cell).collect(), format!("#{}{cells}", String::from_iter(counts))],
    );
}

#[test]
fn a_solution_in_a_program_is_not_another_puzzle() {
    let array = |grid: &str| drawn(&grid.replace('.', "0"), |_, cells| format!("[{}],", cells.join(",")));
    let (puzzle, answer) = (array(OTHER), array(&solution(OTHER)));
    assert_all_read_as(
        OTHER,
        &[
            format!("board = [\n{puzzle}]\nsolution = [\n{answer}]"),
            format!("board = [{puzzle}]\nsolution = [{answer}]"),
            format!("Input: [{}]\nOutput: [{}]", puzzle.replace('\n', ""), answer.replace('\n', "")),
        ],
    );
}
