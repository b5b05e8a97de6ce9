//! Reading and writing.

pub mod exchange;
pub mod explanation;
mod wire;
pub mod words;
