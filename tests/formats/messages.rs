//! What a refusal says about damaged input is true.

use crate::random::SplitMix64;
use crate::{OTHER, PUZZLE, assert_none, drawn, read, samples, sheet, spaced};

/// The number that follows these words in a message.
fn number_after(message: &str, words: &str) -> Option<usize> {
    message.split_once(words)?.1.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

fn row_width(message: &str) -> Option<(usize, usize)> {
    let (_, claim) = message.split_once("a row has 9 cells, and ")?;
    Some((number_after(claim, "row ")?, number_after(claim, " has ")?))
}

fn contradicts_itself(message: &str) -> bool {
    let columns = number_after(message, "this row has ");
    number_after(message, "9 rows, and this has ") == Some(9)
        || number_after(message, "9 columns, and this has ") == Some(9)
        || number_after(message, "81 cells, and this has ") == Some(81)
        || number_after(message, "this is a ") == Some(9)
        || row_width(message).is_some_and(|(_, cells)| cells == 9)
        || (columns.is_some() && columns == number_after(message, "others have "))
}

#[test]
fn no_refusal_contradicts_itself() {
    let mut random = SplitMix64(4);
    let mut faults = Vec::new();
    for sample in samples().iter().cycle().take(6000) {
        let mut bytes = sample.bytes.clone();
        (0..=random.below(8)).for_each(|_| random.slip(&mut bytes));
        let Err(message) = read(&bytes) else { continue };
        let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
        if contradicts_itself(&message) || number_after(&message, "line ") > Some(lines) {
            faults.push(format!("{}\n=> {message}", String::from_utf8_lossy(&bytes)));
        }
    }
    assert_none(faults);
}

/// Grids in many styles, each with the number of lines above its first row.
fn grids() -> Vec<(usize, String)> {
    let styles = |puzzle: &str| {
        let zeros = puzzle.replace('.', "0");
        [
            (0, spaced(puzzle)),
            (0, spaced(&zeros).replace(' ', "")),
            (0, sheet(puzzle, ",")),
            (0, sheet(puzzle, "\t")),
            (0, drawn(puzzle, |_, cells| format!("| {} |", cells.join(" | ")))),
            (0, drawn(&zeros, |_, cells| format!("[{}],", cells.join(", ")))),
            (0, drawn(&zeros, |row, cells| format!("{row}. {}", cells.concat()))),
            (1, format!("Tuesday\n{}", spaced(puzzle))),
            (1, format!("1 2 3 4 5 6 7 8 9\n{}", spaced(puzzle))),
            (
                1,
                format!(
                    "  1 2 3 4 5 6 7 8 9\n{}",
                    drawn(puzzle, |row, it| format!("{row} {}", it.join(" ")))
                ),
            ),
        ]
    };
    [PUZZLE, OTHER].into_iter().flat_map(styles).collect()
}

#[test]
fn slips_in_one_row_are_blamed_on_that_row() {
    let mut random = SplitMix64(5);
    let mut faults = Vec::new();
    for (above, grid) in grids().iter().cycle().take(10_000) {
        let mut lines: Vec<String> = grid.lines().map(String::from).collect();
        let row = 1 + random.below(9);
        let mut bytes = lines[above + row - 1].clone().into_bytes();
        (0..=random.below(2)).for_each(|_| random.slip(&mut bytes));
        let Ok(slipped) = String::from_utf8(bytes) else { continue };
        if slipped.contains(['\n', '\r']) {
            continue;
        }
        lines[above + row - 1] = slipped;
        let Err(message) = read(lines.join("\n")) else { continue };

        let is_at_its_line = number_after(&message, "line ") == Some(above + row);
        let named_row = row_width(&message).map(|(row, _)| row).or(number_after(&message, " in row "));
        let is_true = !contradicts_itself(&message)
            && !message.contains("9 rows, and this has")
            && named_row.is_none_or(|named| named == row)
            && (is_at_its_line || !(row_width(&message).is_some() || message.contains("this line")));
        if !is_true {
            faults.push(format!("{}\n=> {message}", lines.join("\n")));
        }
    }
    assert_none(faults);
}

#[test]
fn the_count_in_a_refusal_is_the_true_one() {
    let mut random = SplitMix64(6);
    for _ in 0..200 {
        let count = 37 + random.below(100);
        let cells: String = OTHER.chars().cycle().take(count).collect();
        if let Err(message) = read(format!("{PUZZLE}\n{cells}\n{PUZZLE}")) {
            assert_eq!(message, format!("line 2: a puzzle has 81 cells, and this has {count}"));
        }
        let count = 3 + random.below(14);
        if let Err(message) = read(spaced(OTHER).lines().cycle().take(count).collect::<Vec<_>>().join("\n")) {
            assert_eq!(message, format!("line 1: a grid has 9 rows, and this has {count}"));
        }
    }
}
