//! Puzzles as people type, paste and post them.

use ninefold::Form;

use crate::{OTHER, PUZZLE, assert_all_read_as, assert_none, drawn, read, samples, sheet, solution, spaced};

fn boxed(cells: &[&str], within: &str, between: &str) -> String {
    cells.chunks(3).map(|band| band.join(within)).collect::<Vec<_>>().join(between)
}

#[test]
fn a_one_line_puzzle_is_found_wherever_it_stands() {
    let zeros = PUZZLE.replace('.', "0");
    assert_all_read_as(
        PUZZLE,
        &[
            format!("Can you solve {PUZZLE} for me? It took me 45 minutes."),
            format!("Try {zeros}."),
            format!("Is it {zeros}?"),
            format!("**{zeros}**"),
            format!("`{PUZZLE}`"),
            format!("帮我看看{PUZZLE}谢谢"),
            format!("#17 {PUZZLE}"),
            format!("1\n{PUZZLE}"),
            format!("puzzle = \"{PUZZLE}\";"),
            format!("\x1b[1;32m{PUZZLE}\x1b[0m"),
            format!("{}\n{PUZZLE}\n{0}", "-".repeat(81)),
            format!("{},{PUZZLE}", solution(PUZZLE)),
            format!("# {OTHER}\n{PUZZLE} https://example.org/17"),
            format!("See [this](https://example.org/play?grid={PUZZLE}&level=3)."),
            format!("Play it at https://example.org/app/#/play/{zeros}."),
            spaced(PUZZLE).replace('\n', " "),
            spaced(PUZZLE).replace('\n', " ") + "a hard one",
            spaced(PUZZLE).replace(' ', "").replace('\n', " "),
            spaced(PUZZLE).replace(' ', "").replace('\n', "/"),
            sheet(PUZZLE, ",").trim_end().replace('\n', ","),
        ],
    );
}

#[test]
fn a_grid_is_read_however_it_is_drawn() {
    for puzzle in [PUZZLE, OTHER] {
        let with_rule = |rule: &'static str| {
            move |row, cells: Vec<&str>| {
                cells.concat().replace('.', "-") + if row == 3 || row == 6 { rule } else { "" }
            }
        };
        let markdown = drawn(puzzle, |_, cells| format!("| {} |", cells.join(" | ").replace('.', " ")));
        assert_all_read_as(
            puzzle,
            &[
                spaced(puzzle).replace('.', "□"),
                spaced(puzzle).replace('.', "_"),
                spaced(puzzle).replace('.', "*"),
                spaced(puzzle).replace('.', "–"),
                spaced(puzzle).replace('\n', "\n\n"),
                drawn(puzzle, |_, cells| boxed(&cells, "", "+")),
                drawn(puzzle, with_rule("\n---------")),
                drawn(puzzle, with_rule("\n---+---+---")),
                drawn(puzzle, |_, cells| format!("| {} |", boxed(&cells, " ", " | ").replace('.', " "))),
                drawn(puzzle, |_, cells| format!("|| {} ||", boxed(&cells, " ", " || "))),
                drawn(puzzle, |_, cells| format!("|| {} ||", boxed(&cells, " | ", " || ").replace('.', " "))),
                drawn(puzzle, |row, cells| format!("{} <- row {row}", cells.join(" "))),
                drawn(puzzle, |row, cells| format!("Row {row}: {}", cells.join(" "))),
                drawn(puzzle, |row, cells| format!("r{row} {}", cells.join(" "))),
                format!("|{}\n|{}\n{markdown}", " A |".repeat(9), "---|".repeat(9)),
                format!("1 2 3 4 5 6 7 8 9\n{}", spaced(puzzle)),
                format!(
                    "  1 2 3 4 5 6 7 8 9\n{}",
                    drawn(puzzle, |row, it| format!("{row} {}", it.join(" ")))
                ),
                drawn(puzzle, |row, cells| format!("{} | {}", &"ABCDEFGHJ"[row - 1..row], cells.concat())),
                format!("09.03.2024\n{}1287\n", spaced(puzzle)),
                format!("12.3.2024\n{}7.2/1.2/1.2", spaced(puzzle).replace(' ', "")),
                format!("[12/03/2024, 10:22] Jo: {}", spaced(puzzle)),
                format!("Here it is {}", spaced(puzzle).replace(' ', "")),
                format!("Seed: 482910375\n{}", spaced(puzzle)),
                format!("{}\nI0512\nE1305\nI4409\n", spaced(puzzle)),
            ],
        );
    }
}

#[test]
fn a_grid_is_read_from_a_program() {
    let zeros = PUZZLE.replace('.', "0");
    let rows = |open: &str, between: &str, close: &str| {
        drawn(&zeros, |_, it| [open, &it.join(between), close].concat())
    };
    let array = format!("[{}]", rows("[", ",", "],").replace('\n', "").trim_end_matches(','));
    assert_all_read_as(
        PUZZLE,
        &[
            format!("board = [\n{}]\nprint(solve(board))", rows("    [", ", ", "],")),
            format!("board = [{}]", rows("[", ", ", "],")),
            format!("int[][] board = {{\n{}}};", rows("  {", ",", "},")),
            format!("[{}]", rows(" [", " ", "]").trim()),
            format!("[\n{}]", rows("\"", "", "\",")),
            rows("['", "', '", "'],"),
            rows("", ".0,", ".0"),
            rows("", ".000000000000000000e+00 ", ".000000000000000000e+00"),
            array.clone(),
            array.replace('0', "null"),
            format!(
                "Response: {{\"newboard\": {{\"grids\": [{{\"value\": {array}, \"difficulty\": \"Easy\"}}]}}}}"
            ),
            format!("{{\"solution\": \"{}\", \"mission\": \"{zeros}\"}}", solution(PUZZLE)),
            format!("{{'board': {array}}}"),
        ],
    );
}

#[test]
fn a_sheet_is_read_with_its_titles_labels_and_spacers() {
    let empty = ",,,,,,,,\n";
    let spacers = |row, cells: Vec<&str>| {
        boxed(&cells, ",", ",,").replace('.', "") + if row == 3 || row == 6 { "\n,,,,,,,,,," } else { "" }
    };
    let labeled = |row, cells: Vec<&str>| format!("{},{}", row - 1, cells.join(",").replace('.', ""));
    assert_all_read_as(
        OTHER,
        &[
            format!("Club night,,,,,,,,\n{empty}{}{empty}{empty}", sheet(OTHER, ",")),
            format!("A,B,C,D,E,F,G,H,I\n{}", sheet(OTHER, ",")),
            format!(",0,1,2,3,4,5,6,7,8\n{}", drawn(OTHER, labeled)),
            drawn(OTHER, spacers),
        ],
    );
    let with_empty_row = format!("{}.........{}", &OTHER[..27], &OTHER[36..]);
    assert_all_read_as(&with_empty_row, &[format!("1,2,3,4,5,6,7,8,9\n{}", sheet(&with_empty_row, ","))]);
}

#[test]
fn several_puzzles_come_in_order() {
    assert_all_read_as(
        &format!("{PUZZLE},{OTHER}"),
        &[
            spaced(PUZZLE) + &spaced(OTHER),
            format!("{PUZZLE}\n{}", spaced(OTHER)),
            format!("[\"{PUZZLE}\", \"{OTHER}\"]"),
            format!("{{\"puzzle\":\"{PUZZLE}\"}}\n{{\"puzzle\":\"{OTHER}\"}}"),
            format!("{}\nSolution\n{}\nNext\n{}", spaced(PUZZLE), spaced(&solution(PUZZLE)), spaced(OTHER)),
            format!("Puzzle: {PUZZLE}\nSolution: {}\nPuzzle: {OTHER}", solution(PUZZLE)),
        ],
    );
}

#[test]
fn a_puzzle_counts_once_for_each_time_that_it_is_listed() {
    assert_eq!(read(format!("{PUZZLE}\n{PUZZLE}")), Ok(format!("{PUZZLE},{PUZZLE}")));
    assert_eq!(read(format!("{PUZZLE}\n{}", solution(PUZZLE))), Ok(format!("{PUZZLE},{}", solution(PUZZLE))));
    let shown_again = format!("{PUZZLE}\n\n{}\nhttps://sudokupad.app/4h2j9x", spaced(PUZZLE));
    assert_eq!(read(shown_again), Ok(PUZZLE.into()));
}

#[test]
fn entries_marks_and_titles_come_with_the_puzzle() {
    let samples = samples();
    for (name, fragments) in [
        ("progress.sdx", &[r#""entries":[[7,0,"#, r#""pencil":[["","","3569","#][..]),
        (
            "sadman-sections.sdk",
            &[r#""entries":[[8,0,"#, r#""pencil":[["","13457","#, r#""title":"Half done""#],
        ),
        ("simple-sudoku-clipboard-3-grids.txt", &[r#""entries":[[1,0,"#, r#""pencil":[["","","279","#]),
        ("hodoku-library-line.txt", &[r#""entries":[[9,0,"#, r#""pencil":[["","","","34","#]),
        ("forum-pm-grid-marked.txt", &[r#""pencil":[["1234578","123457","","#]),
        (
            "opensudoku-v2-cells-v1.opensudoku",
            &[r#""entries":[[2,0,"#, r#""pencil":[["","","","","134578","#],
        ),
        ("opensudoku-v2-cells-v3.opensudoku", &[r#""entries":[[6,0,"#, r#""pencil":[["","","","","158","#]),
        ("opensudoku-v1.opensudoku", &[r#""title":"Train & bus 2024""#]),
        ("link-fpuzzles.txt", &[r#""entries":[[8,0,"#, r#""title":"Lunch break 7""#]),
        ("link-sudokuwiki-s9b.txt", &[r#""entries":[[0,4,"#, r#""pencil":[["","","17","#]),
        ("coach-scv7-code.txt", &[r#""entries":[[4,0,"#]),
        ("euler96.txt", &[r#""title":"Grid 01""#]),
    ] {
        let sample = samples.iter().find(|sample| sample.name == name).unwrap();
        let json = ninefold::read(&sample.bytes).unwrap()[0].write(Form::Json);
        assert_none(
            fragments.iter().filter(|it| !json.contains(*it)).map(|it| format!("{name}: {it} in {json}")),
        );
    }
}

#[test]
fn damage_in_xml_stays_within_its_tag() {
    let file = |before: &str| format!("<opensudoku>{before}\n<game data='{PUZZLE}'/></opensudoku>");
    assert_all_read_as(
        PUZZLE,
        &[
            file("<comment>I <3 Jo's puzzles</comment>"),
            file("<folder name=\"unclosed>"),
            file("</folder><b><i></b>"),
            file(&format!("<!-- <game data='{OTHER}'/> --><![CDATA[<game data='{OTHER}'/>]]>")),
            format!("<opensudoku><game a b='1' data='{PUZZLE}' data='{OTHER}' </opensudoku>"),
        ],
    );
    let puzzles = ninefold::read(file("<name>R&B &amp; &bull; &#x41;&#66;</name>").as_bytes()).unwrap();
    assert_eq!(puzzles[0].title(), Some("R&B & &bull; AB"));
}

#[test]
fn a_title_stays_text() {
    let input = format!("#D <script>\"a\" & \\b\x07</script>\n{}", spaced(PUZZLE));
    let [puzzle] = &ninefold::read(input.as_bytes()).unwrap()[..] else { panic!("not one puzzle") };
    assert_eq!(puzzle.title(), Some("<script>\"a\" & \\b </script>"));
    assert!(puzzle.write(Form::Svg).contains("<title>&lt;script&gt;\"a\" &amp; \\b &lt;/script&gt;</title>"));
    for form in [Form::Json, Form::Sdk] {
        assert_eq!(&ninefold::read(puzzle.write(form).as_bytes()).unwrap()[0], puzzle);
    }
}

#[test]
fn a_picture_has_only_characters_that_xml_allows() {
    let input = format!("{{\"puzzle\":\"{PUZZLE}\",\"title\":\"a\\ufffe\\uffff\\ud800\\u0000]]>\"}}");
    let svg = ninefold::read(input.as_bytes()).unwrap()[0].write(Form::Svg);
    assert!(svg.contains("<title>a\u{fffd}\u{fffd}\u{fffd} ]]&gt;</title>"), "{svg}");
}
