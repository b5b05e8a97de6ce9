//! JSON, read in place so that a large file needs no tree.
//!
//! It also takes what SudokuPad and programmers write: bare keys, single quotes, and items left out.

use crate::exchange::error::Fault;
use crate::exchange::read::snip::Snip;

pub const DAMAGED: Fault = Fault::Damaged(crate::exchange::error::Container::Json);
const MAX_DEPTH: usize = 32;

/// The text of one well-formed value. It is empty for an item that was left out, or a missing member.
#[derive(Clone, Copy, Debug, Default)]
pub struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Fault> {
        let mut rest = text;
        let value = take_value(&mut rest, 0)?;
        if rest.trim_ascii().is_empty() { Ok(value) } else { Err(DAMAGED) }
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_scalar(self) -> bool {
        !self.is_object() && !self.is_array()
    }

    pub const fn is_missing(self) -> bool {
        self.0.is_empty()
    }

    /// Whether it is anything but missing, null, false or empty.
    #[inline(never)]
    pub fn is_set(self) -> bool {
        match self.0 {
            "" | "null" | "false" | "f" | "\"\"" | "''" => false,
            _ => self.is_scalar() || self.0[1..].trim_ascii_start().len() > 1,
        }
    }

    /// An object's keys and values, or an array's items with empty keys.
    #[inline(never)]
    pub fn members(self) -> Members<'a> {
        let rest = if self.is_scalar() { "]" } else { &self.0[1..] };
        Members::new(rest, self.is_object(), 0)
    }

    pub fn items(self) -> impl Iterator<Item = Self> {
        self.members().map(|(_, value)| value)
    }

    #[inline(never)]
    pub fn first(self) -> Self {
        self.items().next().unwrap_or_default()
    }

    /// The value of the first member with one of these keys.
    #[inline(never)]
    pub fn get(self, keys: &[&str]) -> Self {
        self.members().find(|(key, _)| keys.contains(key)).unwrap_or_default().1
    }

    /// A string's contents, or anything else as it is written.
    #[inline(never)]
    pub fn text(self) -> String {
        let Some(quoted) = unquoted(self.0) else { return self.0.into() };
        let mut units = Vec::with_capacity(quoted.len());
        let mut characters = quoted.chars();
        while let Some(character) = characters.next() {
            match (character == '\\').then(|| characters.next()).flatten() {
                Some('u') => {
                    let hex: String = characters.by_ref().take(4).collect();
                    units.push(hex.number(16).unwrap_or(0xfffd) as u16);
                }
                Some('n' | 'r' | 't' | 'b' | 'f') => units.push(b' '.into()),
                escaped => units.extend_from_slice(escaped.unwrap_or(character).encode_utf16(&mut [0; 2])),
            }
        }
        String::from_utf16_lossy(&units)
    }
}

fn unquoted(text: &str) -> Option<&str> {
    text.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
}

pub struct Members<'a> {
    /// From the next member on.
    rest: &'a str,
    has_keys: bool,
    depth: usize,
    has_ended: bool,
}

impl<'a> Members<'a> {
    /// `rest` starts just inside the opening bracket.
    fn new(rest: &'a str, has_keys: bool, depth: usize) -> Self {
        let after_empty = rest.trim_ascii_start().strip_prefix(if has_keys { '}' } else { ']' });
        Self { rest: after_empty.unwrap_or(rest), has_keys, depth, has_ended: after_empty.is_some() }
    }

    fn take_member(&mut self) -> Result<(&'a str, Json<'a>), Fault> {
        let mut key = "";
        let mut value = take_value(&mut self.rest, self.depth)?;
        if self.has_keys && !value.is_missing() {
            key = unquoted(value.0).unwrap_or(value.0);
            self.rest = self.rest.trim_ascii_start().strip_prefix(':').ok_or(DAMAGED)?;
            value = take_value(&mut self.rest, self.depth)?;
        }
        let rest = self.rest.trim_ascii_start();
        self.has_ended = rest.starts_with(if self.has_keys { '}' } else { ']' });
        self.rest = if self.has_ended { &rest[1..] } else { rest.strip_prefix(',').ok_or(DAMAGED)? };
        Ok((key, value))
    }
}

impl<'a> Iterator for Members<'a> {
    type Item = (&'a str, Json<'a>);

    #[inline(never)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended { None } else { self.take_member().ok() }
    }
}

/// Takes one value from the front of the text.
fn take_value<'a>(text: &mut &'a str, depth: usize) -> Result<Json<'a>, Fault> {
    let start = text.trim_ascii_start();
    let bytes = start.as_bytes();
    let length = match bytes.first() {
        Some(b'{' | b'[') if depth == MAX_DEPTH => {
            return Err(Fault::TooLarge(crate::exchange::error::SizeLimit::JsonDepth));
        }
        Some(&bracket @ (b'{' | b'[')) => {
            let mut members = Members::new(&start[1..], bracket == b'{', depth + 1);
            while !members.has_ended {
                members.take_member()?;
            }
            start.len() - members.rest.len()
        }
        Some(&quote @ (b'"' | b'\'')) => {
            let mut end = 1;
            while *bytes.get(end).ok_or(DAMAGED)? != quote {
                end += 1 + usize::from(bytes[end] == b'\\');
            }
            end + 1
        }
        _ => bytes.iter().take_while(|byte| !matches!(byte, 0..=b' ' | b',' | b':' | b']' | b'}')).count(),
    };
    let (value, rest) = start.split_at(length);
    *text = rest;
    Ok(Json(value))
}

/// Follows brackets from line to line, to find where a document ends.
#[derive(Default)]
pub struct Nesting {
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    pub fn end_in(&mut self, line: &str) -> Option<usize> {
        for (index, byte) in line.bytes().enumerate() {
            match byte {
                _ if self.is_escaped => self.is_escaped = false,
                b'"' => self.is_in_string = !self.is_in_string,
                _ if self.is_in_string => self.is_escaped = byte == b'\\',
                b'{' | b'[' => self.depth += 1,
                b'}' | b']' if self.depth <= 1 => return Some(index + 1),
                b'}' | b']' => self.depth -= 1,
                _ => {}
            }
        }
        None
    }
}
