//! Forcing chains as messages and drawings.

mod drawings;
mod narration;
mod pointer;
mod scope;
mod sentences;
#[cfg(test)]
mod tests;

pub use narration::{reasoning, text};
pub use pointer::pointer;
