//! The two ways in which sites pack JSON into a link. Neither may unpack to more than a megabyte.

use std::iter;
use std::ops::Range;

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::payload::DAMAGED;
use crate::exchange::error::{Fault, SizeLimit};
use crate::exchange::limits::MAX_UNPACKED_BYTES;

const TOO_LARGE: Fault = Fault::TooLarge(SizeLimit::UnpackedLink);

/// The bits of a text in some base, highest first, up to the first character that is not of that base.
struct BitReader<'a> {
    text: &'a [u8],
    value_of: fn(u8) -> Option<u8>,
    bits_per_character: usize,
    position: usize,
}

impl BitReader<'_> {
    fn bit(&mut self) -> Option<usize> {
        let value = (self.value_of)(*self.text.get(self.position / self.bits_per_character)?)?;
        let shift = self.bits_per_character - 1 - self.position % self.bits_per_character;
        self.position += 1;
        Some(usize::from(value >> shift & 1))
    }

    /// A number whose lowest bit comes first.
    fn number(&mut self, width: u32) -> Option<usize> {
        (0..width).try_fold(0, |number, place| Some(number | self.bit()? << place))
    }
}

/// zlib in base 32, with the digits `0-9a-v`.
pub fn base32_zlib(text: &str) -> Result<String, Fault> {
    let value_of = |byte| Some(char::from(byte).to_digit(32)? as u8);
    let mut bits = BitReader { text: text.as_bytes(), value_of, bits_per_character: 5, position: 0 };
    let packed: Vec<u8> = iter::from_fn(|| Some((bits.number(8)? as u8).reverse_bits())).collect();
    match decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(TOO_LARGE),
        Err(_) => Err(DAMAGED),
    }
}

/// lz-string in base 64. The crate for it cannot be given a limit, and a short link can unpack to gigabytes.
///
/// It is LZW over UTF-16: codes 0 and 1 bring a new unit of 8 or 16 bits, 2 ends the text, and the others
/// repeat a phrase. Each code also defines a phrase: the one before it, and one unit more.
pub fn lz_string(text: &str) -> Result<String, Fault> {
    const NEW_BYTE: usize = 0;
    const NEW_UNIT: usize = 1;
    const END: usize = 2;
    const RESERVED_CODES: usize = 3;

    let mut bits =
        BitReader { text: text.as_bytes(), value_of: base64_value, bits_per_character: 6, position: 0 };
    let mut units: Vec<u16> = Vec::new();
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous_start = None;
    while units.len() <= MAX_UNPACKED_BYTES {
        let start = units.len();
        let pending = previous_start.map(|previous| previous..start + 1);
        let highest_code = RESERVED_CODES + phrases.len();
        match bits.number(highest_code.ilog2() + 1).ok_or(DAMAGED)? {
            END => return Ok(String::from_utf16_lossy(&units)),
            code @ (NEW_BYTE | NEW_UNIT) => {
                let width = if code == NEW_BYTE { 8 } else { 16 };
                units.push(bits.number(width).ok_or(DAMAGED)? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let phrase =
                    if code == highest_code { pending.as_ref() } else { phrases.get(code - RESERVED_CODES) };
                // Unit by unit, since the pending phrase ends with its own first unit.
                for index in phrase.ok_or(DAMAGED)?.clone() {
                    units.push(units[index]);
                }
            }
        }
        if let Some(phrase) = pending {
            phrases.push(phrase);
        }
        previous_start = Some(start);
    }
    Err(TOO_LARGE)
}

/// Takes the alphabet for URLs as well, and a space where form decoding has made one of `+`.
fn base64_value(byte: u8) -> Option<u8> {
    match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}
