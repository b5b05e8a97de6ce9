//! The headers and sections of SadMan's `.sdk`.

use crate::exchange::read::marks::{Marks, enter};
use crate::grid::Cell;
use crate::grid::MarkedGrid;

/// What the next grid is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    None,
    Puzzle,
    Solution,
    State,
    PencilMarks,
    Colors,
    Unknown,
}

impl Section {
    /// Any other word in brackets names a section only where it `follows_section`.
    pub fn named(line: &str, follows_section: bool) -> Option<Self> {
        let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
        Some(match name.to_ascii_lowercase().as_str() {
            "puzzle" => Self::Puzzle,
            "solution" => Self::Solution,
            "state" => Self::State,
            "pencilmarks" => Self::PencilMarks,
            "colours" | "colors" => Self::Colors,
            name if follows_section && name.bytes().all(|byte| byte.is_ascii_lowercase()) => Self::Unknown,
            _ => return None,
        })
    }

    pub const fn is_progress(self) -> bool {
        matches!(self, Self::State | Self::PencilMarks | Self::Colors)
    }

    /// Whether the game is the same without it.
    pub const fn is_optional(self) -> bool {
        matches!(self, Self::Solution | Self::Colors)
    }

    pub fn apply(self, marks: &Marks, board: &mut MarkedGrid) {
        match self {
            Self::State => enter(board, &marks.grid()),
            Self::PencilMarks => {
                (!board.givens.filled()).iter().for_each(|cell| board[cell].pencil = marks.at(cell).digits());
            }
            Self::Colors => Cell::all().for_each(|cell| board[cell].colors = marks.at(cell).digits()),
            Self::None | Self::Puzzle | Self::Solution | Self::Unknown => {}
        }
    }
}

/// The text of a `#D` header. A comment such as `#Daily` is not one.
pub fn title(line: &str) -> Option<&str> {
    line.strip_prefix("#D").filter(|text| !text.starts_with(|first: char| first.is_ascii_lowercase()))
}
