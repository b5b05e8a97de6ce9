use super::practice::LessonSection;
use crate::explain::Passage;
use crate::game::{Board, Drawing};
use crate::grid::CellSet;

/// One passage, whose frames are read in turn.
pub fn in_turn(frames: Vec<Passage>) -> Passage {
    Passage { parts: frames, ..Passage::default() }
}

pub fn section(board: Board, frames: Vec<Passage>) -> LessonSection {
    LessonSection { board, frames: in_turn(frames) }
}

/// The picture with which a passage ends.
pub fn last_drawing(passage: &Passage) -> Drawing {
    passage.parts.last().map_or_else(|| passage.drawing.clone(), last_drawing)
}

/// Words can then call these "this cell" or "these cells".
pub fn focusing(cells: CellSet) -> Drawing {
    Drawing { focus: cells.into(), ..Drawing::default() }
}
