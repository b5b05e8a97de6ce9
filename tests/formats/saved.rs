//! Each sample, as it is and as other programs would save it.

use crate::{Sample, assert_none, read, samples};

type Change<'a> = &'a dyn Fn(&str) -> Vec<u8>;

fn fault(sample: &Sample, change: &str, bytes: &[u8]) -> Option<String> {
    let outcome = read(bytes);
    let is_right = match (&sample.expected, &outcome) {
        (Err(words), Err(message)) => words.split('|').any(|word| message.contains(word)),
        (expected, outcome) => expected == outcome,
    };
    (!is_right).then(|| format!("{}, {change}: {outcome:?}", sample.name))
}

fn text_of(sample: &Sample) -> String {
    let text = match sample.bytes.strip_prefix(b"\xff\xfe") {
        Some(pairs) => {
            let units: Vec<u16> =
                pairs.chunks(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]])).collect();
            String::from_utf16(&units).unwrap()
        }
        None => String::from_utf8(sample.bytes.clone()).unwrap(),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

/// Holds the samples that `applies` picks by name to their expected result, after each change.
fn check(applies: fn(&str) -> bool, changes: &[(&str, Change)]) {
    let samples: Vec<Sample> = samples().into_iter().filter(|sample| applies(&sample.name)).collect();
    assert!(!samples.is_empty());
    assert_none(samples.iter().flat_map(|sample| {
        changes.iter().filter_map(|(name, change)| fault(sample, name, &change(&text_of(sample))))
    }));
}

#[test]
fn every_sample_reads_as_expected() {
    assert_none(samples().iter().filter_map(|sample| fault(sample, "as it is", &sample.bytes)));
}

#[test]
fn the_encoding_makes_no_difference() {
    let marked = |text: &str| format!("\u{feff}{text}");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let utf32 = |text: &str, order: fn(u32) -> [u8; 4]| text.chars().map(u32::from).flat_map(order).collect();
    check(
        |name| name != "err-empty.txt",
        &[
            ("UTF-8 with a mark", &|text| marked(text).into()),
            ("UTF-16LE", &|text| utf16(&marked(text), u16::to_le_bytes)),
            ("UTF-16BE", &|text| utf16(&marked(text), u16::to_be_bytes)),
            ("UTF-16LE without a mark", &|text| utf16(&format!("Судоку 🧩\n{text}"), u16::to_le_bytes)),
            ("UTF-32LE", &|text| utf32(&marked(text), u32::to_le_bytes)),
            ("UTF-32BE", &|text| utf32(&marked(text), u32::to_be_bytes)),
            ("a title in Windows-1252", &|text| [b"R\xe4tsel \x96 M\xe4rz\n", text.as_bytes()].concat()),
        ],
    );
}

#[test]
fn line_ends_make_no_difference() {
    check(
        |_| true,
        &[
            ("CRLF", &|text| text.replace('\n', "\r\n").into()),
            ("CR", &|text| text.replace('\n', "\r").into()),
            ("CR doubled", &|text| text.replace('\n', "\r\r\n").into()),
            ("line separators", &|text| text.replace('\n', "\u{2028}").into()),
            ("no final line end", &|text| text.trim_end_matches('\n').into()),
            ("trailing spaces", &|text| text.replace('\n', "  \n").into()),
            ("DOS end of file", &|text| format!("{text}\n\x1a").into()),
        ],
    );
}

#[test]
fn titles_and_chat_make_no_difference() {
    check(
        |name| name != "err-empty.txt",
        &[
            ("a title", &|text| format!("Sudoku No. 4512, 9 March 2024\n{text}").into()),
            ("a date", &|text| format!("2024-03-09\n\n{text}\n\nPage 12 of 30").into()),
            ("chat", &|text| format!("Stuck at r4c5... any ideas?\n{text}\nThanks! -- Jo, 12:45").into()),
            ("a fence", &|text| format!("```text\n{text}\n```\n").into()),
            ("code tags", &|text| format!("[code]{text}[/code]").into()),
            ("a source", &|text| format!("From https://example.org/daily?day=17\n{text}").into()),
        ],
    );
}

#[test]
fn quoting_spaces_and_digit_scripts_make_no_difference() {
    let in_script = |text: &str, zero: char| -> Vec<u8> {
        let shifted = |it: char| it.to_digit(10).and_then(|digit| char::from_u32(u32::from(zero) + digit));
        text.chars().map(|it| shifted(it).unwrap_or(it)).collect::<String>().into()
    };
    check(
        |name| ![".ipuz", ".json", ".opensudoku", "empty.txt"].iter().any(|ending| name.ends_with(ending)),
        &[
            ("a mail's quotation", &|text| {
                text.lines().flat_map(|it| ["> > ", it, "\n"]).collect::<String>().into()
            }),
            ("no-break spaces", &|text| text.replace(' ', "\u{a0}").into()),
            ("ellipses", &|text| text.replace("...", "…").into()),
            ("full-width digits", &|text| in_script(text, '０')),
            ("Persian digits", &|text| in_script(text, '۰')),
            ("Devanagari digits", &|text| in_script(text, '०')),
        ],
    );
}

#[test]
fn the_separator_of_a_table_makes_no_difference() {
    let with = |text: &str, separator: &str| text.replace([',', ';', '\t'], separator);
    let each_line = |text: String, before: &str, after: &str| -> Vec<u8> {
        text.lines().flat_map(|line| [before, line, after, "\n"]).collect::<String>().into()
    };
    check(
        |name| name.starts_with("sheet") || name.ends_with(".csv"),
        &[
            ("commas", &|text| with(text, ",").into()),
            ("semicolons", &|text| format!("sep=;\n{}", with(text, ";")).into()),
            ("tabs", &|text| with(text, "\t").into()),
            ("bars", &|text| with(text, "|").into()),
            ("spaces after commas", &|text| with(text, ", ").into()),
            ("quotes", &|text| each_line(with(text, "\",\""), "\"", "\"")),
            ("a final separator", &|text| each_line(with(text, ","), "", ",")),
            ("an empty first column", &|text| each_line(with(text, ","), ",", "")),
        ],
    );
}
