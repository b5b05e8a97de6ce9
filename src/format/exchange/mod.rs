//! Puzzles in the forms that people and other programs hold them in.
