//! The reader, on files and posts as people save them.

mod messages;
mod mutations;
mod pages;
mod pasted;
mod posts;
mod programs;
mod random;
mod refusals;
mod saved;

use std::fs;
use std::path::Path;

const PUZZLE: &str = "......812.7.8..93.........7..2.49.6......6.....6.87..1.283.17.9.9....3.6.........";
const OTHER: &str = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

struct Sample {
    name: String,
    bytes: Vec<u8>,
    /// The givens joined by commas, or words of which the refusal must have one, joined by bars.
    expected: Result<String, String>,
}

fn samples() -> Vec<Sample> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/samples");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let sample = |row: &str| {
        let (name, expected) = row.split_once('\t').unwrap();
        let expected = match expected.strip_prefix("ERROR\t") {
            Some(words) => Err(words.into()),
            None => Ok(expected.into()),
        };
        Sample { name: name.into(), bytes: fs::read(folder.join(name)).unwrap(), expected }
    };
    table.lines().map(sample).collect()
}

/// The givens joined by commas, or the refusal.
fn read(input: impl AsRef<[u8]>) -> Result<String, String> {
    let puzzles = ninefold::read(input.as_ref()).map_err(|error| error.to_string())?;
    Ok(puzzles.iter().map(|puzzle| puzzle.givens().to_string()).collect::<Vec<_>>().join(","))
}

/// A line of text for each of the puzzle's rows, made from its number and its cells.
fn drawn(puzzle: &str, row: impl Fn(usize, Vec<&str>) -> String) -> String {
    let cells = |index: usize| (0..9).map(|column| &puzzle[index * 9 + column..][..1]).collect();
    (0..9).map(|index| row(index + 1, cells(index)) + "\n").collect()
}

fn spaced(puzzle: &str) -> String {
    drawn(puzzle, |_, cells| cells.join(" "))
}

fn sheet(puzzle: &str, separator: &str) -> String {
    drawn(puzzle, |_, cells| cells.join(separator).replace('.', ""))
}

fn solution(puzzle: &str) -> String {
    ninefold::solve(&puzzle.parse().unwrap()).solution.unwrap().to_string()
}

fn assert_all_read_as(expected: &str, inputs: &[String]) {
    assert_none(inputs.iter().filter_map(|input| {
        let outcome = read(input);
        (outcome.as_deref() != Ok(expected)).then(|| format!("{input}\n=> {outcome:?}"))
    }));
}

fn assert_refused(cases: &[(String, &str)]) {
    assert_none(cases.iter().filter_map(|(input, cause)| {
        let outcome = read(input);
        let is_right = outcome.as_ref().is_err_and(|message| message.contains(cause));
        (!is_right).then(|| format!("{input:.400}\n=> {outcome:?}, not {cause:?}"))
    }));
}

fn packed(prefix: &str, json: &str) -> String {
    format!("https://sudokupad.app/{prefix}{}", lz_str::compress_to_base64(json))
}

/// Fails with every case that went wrong, and not just the first.
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "{} wrong:\n{}", faults.len(), faults.join("\n"));
}
