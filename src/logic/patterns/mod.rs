//! Techniques that spot a pattern, a file for each family.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {}
