//! Damaged and arbitrary input, from a fixed seed.

use ninefold::Form;

use crate::random::SplitMix64;
use crate::{assert_none, read, samples};

/// Whatever is read can be written and read back, and a refusal is one short line.
fn assert_sound(bytes: &[u8]) {
    match ninefold::read(bytes) {
        Ok(puzzles) => {
            assert_eq!(ninefold::read(puzzles[0].write(Form::Json).as_bytes()).unwrap(), puzzles[..1])
        }
        Err(error) => assert!(error.to_string().len() < 200 && !error.to_string().contains(char::is_control)),
    }
}

#[test]
fn arbitrary_bytes_are_read_or_refused() {
    let mut random = SplitMix64(1);
    for round in 0..4000 {
        let length = random.below(300);
        let bytes: Vec<u8> = (0..length)
            .map(|_| if round % 4 == 0 { random.below(256) as u8 } else { random.byte() })
            .collect();
        assert_sound(&bytes);
    }
}

#[test]
fn damaged_and_spliced_samples_are_read_or_refused() {
    let mut random = SplitMix64(2);
    let samples = samples();
    for sample in samples.iter().cycle().take(6000) {
        let other = &samples[random.below(samples.len())].bytes;
        let mut bytes = sample.bytes.clone();
        if random.below(3) == 0 {
            bytes.truncate(random.below(bytes.len() + 1));
            bytes.extend(&other[random.below(other.len() + 1)..]);
        }
        for _ in 0..random.below(6) {
            random.slip(&mut bytes);
        }
        assert_sound(&bytes);
    }
}

/// The slip may hit a digit, but it must never shift the cells, or lose or add a puzzle.
#[test]
fn one_slip_in_a_plain_file_changes_at_most_one_cell() {
    let mut random = SplitMix64(3);
    let plain = [
        "line",
        "grid",
        "sheet",
        "sadman-headers",
        "qqwing",
        "kaggle",
        "euler",
        "simple-sudoku.",
        "sugoku",
        "ipuz",
    ];
    let mut faults = Vec::new();
    for sample in samples().iter().filter(|sample| plain.iter().any(|start| sample.name.starts_with(start))) {
        let expected = sample.expected.as_ref().unwrap();
        let is_near = |lines: &str| {
            lines.len() == expected.len()
                && lines.bytes().zip(expected.bytes()).filter(|(a, b)| a != b).count() <= 1
        };
        for _ in 0..300 {
            let mut bytes = sample.bytes.clone();
            random.slip(&mut bytes);
            let comments = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == b'#').count();
            if comments(&bytes) == comments(&sample.bytes) && read(&bytes).is_ok_and(|lines| !is_near(&lines))
            {
                faults.push(format!("{}:\n{}", sample.name, String::from_utf8_lossy(&bytes)));
            }
        }
    }
    assert_none(faults);
}
