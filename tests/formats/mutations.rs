//! Damaged and arbitrary input, from a fixed seed.

use ninefold::Form;

use crate::{assert_none, read, samples};

const TELLING_BYTES: &[u8] = b"0159. \t\n\r,;|-+*#:\"'[]{}<>/\\%&=xukA\0\xc3\xff";

struct SplitMix64(u64);

impl SplitMix64 {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % limit as u64) as usize
    }

    fn byte(&mut self) -> u8 {
        TELLING_BYTES[self.below(TELLING_BYTES.len())]
    }

    /// Takes out, puts in or replaces one byte.
    fn slip(&mut self, bytes: &mut Vec<u8>) {
        let place = self.below(bytes.len() + 1);
        match self.below(3) {
            0 if place < bytes.len() => drop(bytes.remove(place)),
            1 if place < bytes.len() => bytes[place] = self.byte(),
            _ => bytes.insert(place, self.byte()),
        }
    }
}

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
