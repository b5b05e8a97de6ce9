use serde::{Deserialize, Serialize};

use super::{Filling, Shape};

/// What a player is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub shape: Shape,
    pub givens: Filling,
}
