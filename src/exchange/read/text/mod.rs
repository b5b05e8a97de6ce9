//! Plain text: one-line puzzles, drawn grids and spreadsheets, among titles, comments, links and chat.
//!
//! `reader` takes each line. Those that are a `row` gather in a `block`, in which `layout` finds the grids.

mod block;
mod continuation;
mod gnome;
mod hodoku;
mod layout;
mod moves;
mod padding;
mod prose;
mod reader;
mod remarks;
mod role;
mod row;
mod sdk;
mod short_rows;
mod wrapped;

pub use reader::TextReader;
