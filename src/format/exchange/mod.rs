//! Puzzles in the forms that people and other programs hold them in.

mod error;
mod imported;
pub mod link;
pub mod qr;
mod read;
mod write;

pub use error::ReadError;
pub use imported::Imported;
pub use read::{Detail, MAX_FILE_BYTES, Reader, read};
pub use write::{Form, write};
