//! Puzzles in JSON: the formats with a name, and boards as APIs and programs hold them.

mod board;
mod bounds;
mod cells;
mod coach;
mod fpuzzles;
mod ipuz;
mod object;
mod record;
mod rules;
mod sudokupad;
mod syntax;

pub use bounds::{Nesting, start_in};

use super::characters::mentions;
use crate::exchange::error::Fault;
use crate::exchange::imported::Imported;
use object::JsonObject;
use syntax::Json;

/// Nothing under a key with one of these words in it is a puzzle.
const SOLUTION_KEYS: [&str; 3] = ["solution", "solved", "answer"];

pub fn read(text: &str) -> Result<Vec<Imported>, Fault> {
    let mut puzzles = Vec::new();
    collect_puzzles(Json::parse(text)?, &mut puzzles)?;
    if puzzles.is_empty() { Err(Fault::NoPuzzle) } else { Ok(puzzles) }
}

/// Adds the value if it is a puzzle, or else the puzzles at any depth within it.
fn collect_puzzles(json: Json, puzzles: &mut Vec<Imported>) -> Result<(), Fault> {
    let puzzle =
        if json.is_object() { read_object(json)? } else { board::read(json)?.map(Imported::from_board) };
    if let Some(puzzle) = puzzle {
        puzzles.push(puzzle);
        return Ok(());
    }
    for (key, value) in json.members() {
        if key.is_empty() || !mentions(key, &SOLUTION_KEYS) {
            collect_puzzles(value, puzzles)?;
        }
    }
    Ok(())
}

/// `None` if the object is not itself a puzzle.
fn read_object(json: Json) -> Result<Option<Imported>, Fault> {
    let object = JsonObject::of(json);
    if ipuz::recognizes(&object) {
        ipuz::read(json).map(Some)
    } else if coach::recognizes(&object) {
        coach::read(json).map(Some)
    } else if fpuzzles::recognizes(&object) {
        fpuzzles::read(json).map(Some)
    } else if sudokupad::recognizes(&object) {
        sudokupad::read(json).map(Some)
    } else {
        record::read(&object)
    }
}
