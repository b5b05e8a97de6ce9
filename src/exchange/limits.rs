//! How much input the readers take, so that none can use up the memory.

/// The most that is held in memory at once: a file given whole, or a line of text or a document in a stream.
pub const MAX_FILE_BYTES: usize = 32 << 20;

pub const MAX_LINK_BYTES: usize = 64 << 10;

/// For the compressed part of a link.
pub const MAX_UNPACKED_BYTES: usize = 1 << 20;

pub const MAX_JSON_DEPTH: usize = 32;

/// Where splitting into cells stops. It is far more than any puzzle has.
pub const MAX_CELLS: usize = 1000;
