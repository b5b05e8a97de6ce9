//! From bytes to text, whatever program saved them.

use std::borrow::Cow;
use std::mem;

use crate::exchange::error::{Fault, FileKind};

/// Enough to see a byte-order mark or a file's signature.
const SIGNATURE_BYTES: usize = 4;

const NOT_TEXT: [(&[u8], FileKind); 9] = [
    (b"\x89PNG", FileKind::Picture),
    (b"\xff\xd8\xff", FileKind::Picture),
    (b"GIF8", FileKind::Picture),
    (b"RIFF", FileKind::Picture),
    (b"%PDF", FileKind::Pdf),
    (b"{\\rt", FileKind::RichText),
    (b"PK\x03\x04", FileKind::Zip),
    (b"\xd0\xcf\x11\xe0", FileKind::Office),
    (b"\x1f\x8b", FileKind::Compressed),
];

/// How much of the input's start is looked at to guess its encoding.
const SAMPLE_BYTES: usize = 1024;

const BYTE_ORDER_MARK: u32 = 0xfeff;

/// The size and byte order of an encoding's code units.
#[derive(Clone, Copy, PartialEq, Eq)]
struct CodeUnits {
    bytes: usize,
    is_big_endian: bool,
}

impl CodeUnits {
    /// UTF-8, or a code page.
    const NARROW: Self = Self { bytes: 1, is_big_endian: false };

    /// UTF-32 comes first, as its little-endian mark starts with UTF-16's.
    const WIDE: [Self; 4] = [
        Self { bytes: 4, is_big_endian: false },
        Self { bytes: 4, is_big_endian: true },
        Self { bytes: 2, is_big_endian: false },
        Self { bytes: 2, is_big_endian: true },
    ];

    /// Goes by the byte-order mark, or else by which units give the most that a puzzle is made of.
    fn detect(start: &[u8]) -> Self {
        let sample = &start[..start.len().min(SAMPLE_BYTES)];
        let mut best = Self::NARROW;
        let mut best_score = sample.len() / 8;
        for units in Self::WIDE {
            if units.values(sample).next() == Some(BYTE_ORDER_MARK) {
                return units;
            }
            // ASCII but for `%`, as that is how a box-drawing character reads in the wrong order.
            let ascii = units.values(sample).filter(|value| matches!(value, 0x09..=0x24 | 0x26..=0x7e));
            let score = units.bytes * ascii.count();
            if score > best_score {
                best = units;
                best_score = score;
            }
        }
        best
    }

    fn values(self, bytes: &[u8]) -> impl Iterator<Item = u32> {
        let append = |value: u32, byte: &u8| value << 8 | u32::from(*byte);
        bytes.chunks_exact(self.bytes).map(move |unit| {
            if self.is_big_endian { unit.iter().fold(0, append) } else { unit.iter().rev().fold(0, append) }
        })
    }
}

/// Turns UTF-16 and UTF-32 into UTF-8, and passes anything else through.
#[derive(Default)]
pub struct Decoder {
    /// `None` until enough has arrived to tell.
    units: Option<CodeUnits>,
    undecoded: Vec<u8>,
    /// The first half of a pair, whose second may come with the next bytes.
    high_surrogate: Option<u32>,
}

impl Decoder {
    pub fn decode<'a>(&mut self, bytes: &'a [u8]) -> Result<Cow<'a, [u8]>, Fault> {
        if self.units == Some(CodeUnits::NARROW) {
            return Ok(bytes.into());
        }
        let mut bytes = [&mem::take(&mut self.undecoded), bytes].concat();
        if self.units.is_none() && bytes.len() >= SIGNATURE_BYTES {
            self.units = Some(CodeUnits::detect(&bytes));
            if let Some(&(_, kind)) = NOT_TEXT.iter().find(|(signature, _)| bytes.starts_with(signature)) {
                return Err(Fault::NotText(kind));
            }
        }
        let text = match self.units {
            None => {
                self.undecoded = bytes;
                Vec::new()
            }
            Some(CodeUnits::NARROW) => bytes,
            Some(units) => {
                self.undecoded = bytes.split_off(bytes.len() - bytes.len() % units.bytes);
                self.decode_wide(&bytes, units).into_bytes()
            }
        };
        Ok(text.into())
    }

    /// The bytes of an input that was too short to tell anything about.
    pub fn finish(&mut self) -> Vec<u8> {
        if self.units.is_none() { mem::take(&mut self.undecoded) } else { Vec::new() }
    }

    fn decode_wide(&mut self, bytes: &[u8], units: CodeUnits) -> String {
        let mut text = String::new();
        for unit in units.values(bytes) {
            let code = match (self.high_surrogate.take(), unit) {
                (_, 0xd800..0xdc00) => {
                    self.high_surrogate = Some(unit);
                    continue;
                }
                (Some(high), 0xdc00..0xe000) => 0x10000 + ((high & 0x3ff) << 10 | unit & 0x3ff),
                _ => unit,
            };
            text.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
        }
        text
    }
}

/// A line as UTF-8 if it is that, or else as DOS or Windows would have meant it.
pub fn text_of(line: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(line) {
        return text.into();
    }
    let has_bars = line.iter().filter(|byte| matches!(byte, 0xb3 | 0xba)).count() >= 2;
    let has_rule = line.windows(3).any(|run| matches!(run, [0xc4, 0xc4, 0xc4] | [0xcd, 0xcd, 0xcd]));
    line.iter().copied().map(if has_bars || has_rule { dos_drawing } else { windows_1252 }).collect()
}

fn dos_drawing(byte: u8) -> char {
    match byte {
        0xb3 | 0xba => '│',
        0xb4..=0xda => '┼',
        0xf9 | 0xfa => '·',
        _ => windows_1252(byte),
    }
}

fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let special = byte.checked_sub(0x80).and_then(|index| FROM_0X80.chars().nth(index.into()));
    special.unwrap_or(byte.into())
}
