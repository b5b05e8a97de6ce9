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

/// The size and byte order of an encoding's code units.
#[derive(Clone, Copy)]
struct Units {
    bytes: usize,
    big_endian: bool,
}

impl Units {
    const NARROW: Self = Self { bytes: 1, big_endian: false };

    /// Goes by the byte-order mark, or else by which units give the most that a puzzle is made of.
    fn of(start: &[u8]) -> Self {
        let sample = &start[..start.len().min(1024)];
        let mut best = (sample.len() / 8, Self::NARROW);
        for (bytes, big_endian) in [(4, false), (4, true), (2, false), (2, true)] {
            let units = Self { bytes, big_endian };
            let values = sample.chunks_exact(bytes).map(|unit| units.value(unit));
            if values.clone().next() == Some(0xfeff) {
                return units;
            }
            // `%` is left out, as that is how a box-drawing line reads in the wrong order.
            let score = bytes * values.filter(|value| matches!(value, 9..=0x24 | 0x26..0x7f)).count();
            if score > best.0 {
                best = (score, units);
            }
        }
        best.1
    }

    fn value(self, unit: &[u8]) -> u32 {
        let append = |value: u32, byte: &u8| value << 8 | u32::from(*byte);
        if self.big_endian { unit.iter().fold(0, append) } else { unit.iter().rev().fold(0, append) }
    }
}

/// Turns UTF-16 and UTF-32 into UTF-8, and passes anything else through.
#[derive(Default)]
pub struct Decoder {
    units: Option<Units>,
    undecoded: Vec<u8>,
    high_surrogate: u32,
}

impl Decoder {
    pub fn decode<'a>(&mut self, bytes: &'a [u8]) -> Result<Cow<'a, [u8]>, Fault> {
        if let Some(Units { bytes: 1, .. }) = self.units {
            return Ok(bytes.into());
        }
        let mut bytes = [&mem::take(&mut self.undecoded), bytes].concat();
        if self.units.is_none() && bytes.len() >= SIGNATURE_BYTES {
            self.units = Some(Units::of(&bytes));
            if let Some((_, kind)) = NOT_TEXT.iter().find(|(signature, _)| bytes.starts_with(signature)) {
                return Err(Fault::NotText(*kind));
            }
        }
        let whole = self.units.map_or(0, |units| bytes.len() - bytes.len() % units.bytes);
        self.undecoded = bytes.split_off(whole);
        Ok(match self.units {
            Some(units) if units.bytes > 1 => self.widen(&bytes, units).into_bytes().into(),
            _ => bytes.into(),
        })
    }

    /// The bytes of an input that was too short to tell anything about.
    pub fn finish(self) -> Vec<u8> {
        if self.units.is_none() { self.undecoded } else { Vec::new() }
    }

    fn widen(&mut self, bytes: &[u8], units: Units) -> String {
        let mut text = String::new();
        for unit in bytes.chunks(units.bytes).map(|unit| units.value(unit)) {
            let code = match (mem::take(&mut self.high_surrogate), unit) {
                (_, 0xd800..0xdc00) => {
                    self.high_surrogate = unit;
                    continue;
                }
                (high @ 1.., 0xdc00..0xe000) => 0x10000 + ((high & 0x3ff) << 10 | unit & 0x3ff),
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
