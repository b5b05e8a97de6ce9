//! Splitting a stream of text at LF, CRLF or CR.

use std::mem;

#[derive(Default)]
pub struct LineSplitter {
    unfinished: Vec<u8>,
    /// Whether the last byte was CR, so that an LF would belong to the same line end.
    follows_return: bool,
}

impl LineSplitter {
    /// Hands over each line that ends in `text`, without its line end.
    pub fn split(&mut self, mut text: &[u8], mut each: impl FnMut(&[u8])) {
        while let Some(&first) = text.first() {
            if mem::take(&mut self.follows_return) && first == b'\n' {
                text = &text[1..];
            }
            let Some(end) = memchr::memchr2(b'\n', b'\r', text) else {
                self.unfinished.extend_from_slice(text);
                return;
            };
            if self.unfinished.is_empty() {
                each(&text[..end]);
            } else {
                self.unfinished.extend_from_slice(&text[..end]);
                each(&mem::take(&mut self.unfinished));
            }
            self.follows_return = text[end] == b'\r';
            text = &text[end + 1..];
        }
    }

    /// What has come since the last line end.
    pub fn unfinished(&self) -> &[u8] {
        &self.unfinished
    }
}
