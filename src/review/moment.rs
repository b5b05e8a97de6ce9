//! A point in a game that is worth another look.

use serde::{Deserialize, Serialize};

use crate::coach::Example;
use crate::game::{Board, Drawing};
use crate::logic::Technique;
use crate::puzzle::CoordSet;
use crate::text::Message;

/// Where there are too many, the earlier kinds get the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MomentKind {
    GaveUp,
    Mistake,
    Stall,
    Hint,
    Leap,
    Find,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub kind: MomentKind,
    pub from: u32,
    pub to: u32,
    pub title: Message,
    pub when: Message,
    pub text: Message,
    /// The board as it was, with the move that the text speaks of.
    pub shown: Board,
    pub wrong: CoordSet,
    pub drawing: Drawing,
    /// The board to try again from.
    pub start: Board,
    /// The steps that the text names.
    pub steps: Vec<Example>,
    pub drill: Option<Technique>,
}
