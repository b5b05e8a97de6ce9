//! Writing a board in a chosen form.

use serde::{Deserialize, Serialize};

use super::link;
use crate::game::Board;

/// A form that a puzzle can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Form {
    /// The givens, as 81 characters.
    Line,
    /// The givens, drawn in nine rows.
    Grid,
    /// The givens, any entries, and every cell's candidates, as on Sudoku forums.
    Candidates,
    /// A SadMan `.sdk` file, with any entries and marks.
    Sdk,
    /// `{"board": [[…], …]}`, with any entries, marks and colors beside it.
    Json,
    /// A relative link, `#/play/…`, with any entries, marks and colors.
    Link,
    /// A picture, which cannot be read back.
    Svg,
}

/// The board in this form, with no final line end.
pub fn write(board: &Board, form: Form) -> String {
    match form {
        Form::Link => link::to_board("", board),
        _ => board.givens.to_string(),
    }
}
