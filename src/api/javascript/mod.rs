//! What the ES module's functions do. Records leave as JSON, so they are the very ones that the CLI prints.

mod types;

pub use types::TYPES;

use std::error::Error;

use serde::Serialize;

use super::generator_options::{GeneratorOptions, parse_clues, parse_rating};
use super::records::{Grading, Named, PuzzleRecord, Steps, Validation};
use super::{Grid, Imported, Technique};
use crate::exchange::{Detail, read_each};

pub type Answer = Result<String, Box<dyn Error>>;

pub fn solve(text: &[u8]) -> Answer {
    Ok(serde_json::to_string(&super::solve(&one_puzzle(text)?.givens()))?)
}

pub fn solve_all(text: &[u8]) -> Answer {
    let mut lines = Vec::with_capacity(text.len() + 1);
    for puzzle in read_each(text, Detail::Givens) {
        super::solve(&puzzle?.givens()).write_line(&mut lines);
    }
    Ok(String::from_utf8(lines)?)
}

pub fn validate(text: &[u8]) -> Answer {
    let puzzle = one_puzzle(text)?.givens();
    record(puzzle, Validation { status: super::solve(&puzzle).status })
}

pub fn grade(text: &[u8]) -> Answer {
    let puzzle = one_puzzle(text)?.givens();
    record(puzzle, Grading::from(super::grade(&puzzle)))
}

pub fn explain(text: &[u8]) -> Answer {
    let puzzle = one_puzzle(text)?.givens();
    record(puzzle, super::explain(&puzzle))
}

/// `techniques` are joined by commas.
pub fn steps(text: &[u8], techniques: &str) -> Answer {
    let techniques = techniques.split_terminator(',').map(Technique::named).collect::<Result<Vec<_>, _>>()?;
    let puzzle = one_puzzle(text)?;
    record(puzzle.givens(), Steps { steps: super::steps(&puzzle, &techniques).unwrap_or_default() })
}

/// `option` gives the setting with a name, unless it was left out.
pub fn generate(option: impl Fn(&str) -> Option<String>) -> Answer {
    let options = GeneratorOptions {
        level: option("level").as_deref().map(Named::named).transpose()?,
        technique: option("technique").as_deref().map(Named::named).transpose()?,
        rating: option("rating").as_deref().map(parse_rating).transpose()?,
        clues: option("clues").as_deref().map(parse_clues).transpose()?,
        symmetry: option("symmetry").as_deref().map(Named::named).transpose()?,
    };
    let seed = match option("seed") {
        Some(seed) => seed.parse().map_err(|_| "the seed must be a whole number from 0 to 2^64 - 1")?,
        None => getrandom::u64().map_err(|_| "no random seed is to be had; pass one")?,
    };
    Ok(options.checked()?.generator(seed).generate()?.to_string())
}

fn one_puzzle(text: &[u8]) -> Result<Imported, Box<dyn Error>> {
    match <[Imported; 1]>::try_from(super::read(text)?) {
        Ok([puzzle]) => Ok(puzzle),
        Err(all) => Err(format!("this takes one puzzle, and the text has {}", all.len()).into()),
    }
}

fn record(puzzle: Grid, answer: impl Serialize) -> Answer {
    Ok(serde_json::to_string(&PuzzleRecord { puzzle, answer })?)
}
