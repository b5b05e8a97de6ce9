//! Puzzles in the source of web pages.

use crate::{OTHER, PUZZLE, assert_all_read_as, assert_refused, drawn, solution, spaced};

fn table(puzzle: &str, cell: impl Fn(&str) -> String) -> String {
    let cells = |cells: Vec<&str>| cells.iter().map(|it| cell(it.trim_matches('.'))).collect::<String>();
    format!("<table class=grid>\n{}</table>", drawn(puzzle, |_, it| format!("<tr>{}</tr>", cells(it))))
}

#[test]
fn a_table_is_read_however_its_cells_are_written() {
    let simple = table(PUZZLE, |it| format!("<td>{it}</td>"));
    let box_table = |index: usize| {
        let start = index / 3 * 27 + index % 3 * 3;
        let row = |row: usize| {
            PUZZLE[start + row * 9..][..3].chars().flat_map(|it| ["<td>".into(), it.to_string()])
        };
        let rows: String = (0..3).map(|index| format!("<tr>{}", row(index).collect::<String>())).collect();
        format!("{}<td><table>{rows}</table></td>", if index.is_multiple_of(3) { "<tr>" } else { "" })
    };
    assert_all_read_as(
        PUZZLE,
        &[
            simple.replace('\n', ""),
            simple.to_uppercase(),
            simple.replace("</td>", "").replace("</tr>", ""),
            format!("<html><body><table><tr><td>Menu</td><td>{simple}</td></tr></table></body></html>"),
            table(PUZZLE, |it| format!("\n  <td class=\"c3\">\n <b>{it}</b>&nbsp;</td>")),
            table(PUZZLE, |it| format!("<td><input maxlength=1 value=\"{it}\" readonly></td>")),
            table(PUZZLE, |it| {
                if it.is_empty() { "<td><input>".into() } else { format!("<td><input VALUE={it}>") }
            }),
            format!("<table>{}</table>", (0..9).map(box_table).collect::<String>()),
            format!("<table><tr><td>1</td><td>{PUZZLE}</td></tr></table>"),
            format!("<p>{PUZZLE}</p><table><tr><td>Easy</td></tr></table>"),
            format!("Is a <table> better?\n{}", spaced(PUZZLE)),
            simple,
        ],
    );
}

#[test]
fn a_table_with_a_slip_is_refused_at_its_line() {
    let slipped = table(&OTHER.replacen('7', "k", 1), |it| format!("<td>{it}</td>"));
    assert_refused(&[(slipped, "line 6: the letter \"k\" in row 5, column 1")]);
}

#[test]
fn a_script_is_searched_for_puzzles() {
    let page = |script: String| {
        let head =
            "<head><script type=\"application/ld+json\">{\"name\":\"Games\",\"arrow\":true}</script></head>";
        format!("<html>{head}\n<body>{}<script>{script}</script></body></html>", "<div></div>".repeat(20))
    };
    let answer = solution(PUZZLE);
    assert_all_read_as(
        &format!("{PUZZLE},{OTHER}"),
        &[
            page(format!(
                "window.data = {{\"easy\":{{\"puzzle\":\"{PUZZLE}\"}},\"hard\":{{\"puzzle\":\"{OTHER}\"}}}}"
            )),
            page(format!(
                "a = {{\n puzzle: '{PUZZLE}',\n answer: '{answer}' }}; b = {{ puzzle: '{OTHER}' }}"
            )),
            page(format!("f({{\"today\":\"{PUZZLE}\",\"all\":[\"{PUZZLE}\",\"{OTHER}\"]}})")),
            page(format!("\nvar a = '{PUZZLE}';\nvar b = '{OTHER}';\n")),
        ],
    );
}
