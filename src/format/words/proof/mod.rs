//! Forcing chains in words and pictures.

use crate::format::explanation::Passage;
use crate::logic::forcing::Proof;
use crate::logic::{Position, Step};

pub fn pointer(_proof: &Proof, _step: &Step) -> Passage {
    Passage::default()
}

pub fn reasoning(_proof: &Proof, _step: &Step, _position: &Position) -> Passage {
    Passage::default()
}

/// The whole argument as plain text, without the cost of its pictures.
pub fn text(_proof: &Proof, _step: &Step, _position: &Position) -> String {
    String::new()
}
