//! One reader for every form.
//!
//! Each module uses only those that come before it:
//!
//! | Modules | Job |
//! |---|---|
//! | `encoding`, `text_lines`, `characters` | From bytes to lines and plain characters |
//! | `raw_cell`, `raw_grid`, `progress`, `split`, `sukaku`, `one_line` | From text to cells and boards, for every form |
//! | `findings`, `collection` | The puzzles and faults so far |
//! | `json`, `markup` | Documents: JSON, then XML and HTML |
//! | `links` | Links and codes, which may hold JSON |
//! | `text` | Grids and chat, which may hold links |
//! | `document`, `scanner` | Which form each line of text belongs to |
//! | `stream`, `whole` | The ways in |
//!
//! A *line* here is a line of text. A puzzle written as 81 characters is a *one-line puzzle*.

mod characters;
mod collection;
mod document;
mod encoding;
mod findings;
mod json;
mod links;
mod markup;
mod one_line;
mod progress;
mod raw_cell;
mod raw_grid;
mod scanner;
mod split;
mod stream;
mod sukaku;
mod text;
mod text_lines;
mod whole;

pub use findings::{Detail, ReadResult};
pub use stream::{CHUNK_BYTES, Reader};
pub use whole::{read, read_each};
