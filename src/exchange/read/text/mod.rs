//! Plain text: one-line puzzles, drawn grids and spreadsheets, among titles, comments, links and chat.
//!
//! `reader` takes each line. Those that are a `row` gather in a `block`, in which `layout` finds the grids.

mod block;
mod continuation;
mod hodoku;
mod layout;
mod padding;
mod prose;
mod reader;
mod role;
mod row;
mod sdk;

pub use reader::TextReader;
