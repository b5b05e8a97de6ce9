use std::fmt;

/// Why input could not be read. It displays the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(super) line: usize,
    pub(super) cause: String,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for ReadError {}
