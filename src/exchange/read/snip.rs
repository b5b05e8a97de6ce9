//! The readers' string operations, each compiled once.
//!
//! The standard ones are generic over their pattern and are inlined at every call, which is a large part of
//! the worker's download. A set of characters is given as a string of ASCII.

/// Where counting the cells of something far too long stops.
pub const MOST_PIECES: usize = 1000;

pub trait Snip {
    /// What comes before the first `part`, and what comes after it.
    fn cut(&self, part: &str) -> Option<(&str, &str)>;

    fn has(&self, part: &str) -> bool {
        self.cut(part).is_some()
    }

    fn has_any(&self, set: &str) -> bool;

    /// The pieces between the characters of the set, empty ones too.
    fn pieces(&self, set: &str) -> Pieces<'_>;

    /// Everything up to the first character of the set.
    fn until(&self, set: &str) -> &str;

    /// The text without the set's characters at either end.
    fn trimmed(&self, set: &str) -> &str;

    /// How many of its characters are wanted.
    fn tally(&self, wanted: &dyn Fn(char) -> bool) -> usize;

    fn number(&self, radix: u32) -> Option<u32>;
}

impl Snip for str {
    #[inline(never)]
    fn cut(&self, part: &str) -> Option<(&str, &str)> {
        let (bytes, wanted) = (self.as_bytes(), part.as_bytes());
        let is_match = |&start: &usize| bytes[start] == wanted[0] && bytes[start..].starts_with(wanted);
        let start = (0..bytes.len()).find(is_match)?;
        Some((&self[..start], &self[start + part.len()..]))
    }

    fn has_any(&self, set: &str) -> bool {
        self.until(set).len() < self.len()
    }

    #[inline(never)]
    fn pieces(&self, set: &str) -> Pieces<'_> {
        Pieces { rest: Some(self), set: Set::of(set) }
    }

    fn until(&self, set: &str) -> &str {
        self.pieces(set).next().unwrap_or_default()
    }

    #[inline(never)]
    fn trimmed(&self, set: &str) -> &str {
        let set = Set::of(set);
        let rest = &self[self.bytes().take_while(|&byte| set.has(byte)).count()..];
        &rest[..rest.len() - rest.bytes().rev().take_while(|&byte| set.has(byte)).count()]
    }

    #[inline(never)]
    fn tally(&self, wanted: &dyn Fn(char) -> bool) -> usize {
        self.chars().filter(|&character| wanted(character)).count()
    }

    #[inline(never)]
    fn number(&self, radix: u32) -> Option<u32> {
        u32::from_str_radix(self, radix).ok()
    }
}

/// A bit for each byte.
#[derive(Clone)]
struct Set([u64; 4]);

impl Set {
    fn of(characters: &str) -> Self {
        let mut words = [0; 4];
        characters.bytes().for_each(|byte| words[usize::from(byte / 64)] |= 1 << (byte % 64));
        Self(words)
    }

    fn has(&self, byte: u8) -> bool {
        self.0[usize::from(byte / 64)] >> (byte % 64) & 1 == 1
    }
}

#[derive(Clone)]
pub struct Pieces<'a> {
    rest: Option<&'a str>,
    set: Set,
}

impl<'a> Pieces<'a> {
    /// The first pieces, far more than any puzzle has, so that an endless line costs no memory.
    #[inline(never)]
    pub fn listed(self) -> Vec<&'a str> {
        self.take(MOST_PIECES).collect()
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest?;
        let piece = &text[..text.bytes().take_while(|&byte| !self.set.has(byte)).count()];
        self.rest = text.get(piece.len() + 1..);
        Some(piece)
    }
}
