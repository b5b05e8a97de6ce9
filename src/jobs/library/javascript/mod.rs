//! The ES module's functions. Their doc comments go into `ninefold.d.ts`.

mod types;

use js_sys::{JSON, Reflect, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::records::{Grading, Named, Record, Steps, Validation, Wish};
use super::{Grid, Imported, Technique};
use crate::format::exchange::{Detail, read_each};

#[wasm_bindgen]
extern "C" {
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Uint8Array;

    #[wasm_bindgen(js_name = String, catch)]
    fn stringify(value: &JsValue) -> Result<String, JsValue>;
}

/// Solves one puzzle, and proves whether the solution is the only one.
#[wasm_bindgen(unchecked_return_type = "Outcome")]
pub fn solve(#[wasm_bindgen(unchecked_param_type = "Input")] text: &JsValue) -> Result<JsValue, JsValue> {
    to_js(super::solve(&one_puzzle(text)?.givens()))
}

/// Solves any number of puzzles. Each gets a line: its solution, or `unsolvable`, `multiple` or `invalid`.
#[wasm_bindgen(js_name = solveAll)]
pub fn solve_all(#[wasm_bindgen(unchecked_param_type = "Input")] text: &JsValue) -> Result<String, JsError> {
    let bytes = bytes_of(text)?;
    let mut lines = Vec::with_capacity(bytes.len() + 1);
    read_each(&bytes, Detail::Givens, &mut |puzzle| super::solve(&puzzle.givens()).write_line(&mut lines))?;
    Ok(String::from_utf8(lines)?)
}

/// Says whether a grid is solved, has one solution, has several, has none, or has clashing givens.
#[wasm_bindgen(unchecked_return_type = "Validation")]
pub fn validate(#[wasm_bindgen(unchecked_param_type = "Input")] text: &JsValue) -> Result<JsValue, JsValue> {
    let puzzle = one_puzzle(text)?.givens();
    record(puzzle, Validation { status: super::solve(&puzzle).status })
}

/// Rates a puzzle. One without exactly one solution gets its status instead.
#[wasm_bindgen(unchecked_return_type = "Grade | Validation")]
pub fn grade(#[wasm_bindgen(unchecked_param_type = "Input")] text: &JsValue) -> Result<JsValue, JsValue> {
    let puzzle = one_puzzle(text)?.givens();
    record(puzzle, Grading::from(super::grade(&puzzle)))
}

/// Solves a puzzle by logic alone, step by step.
#[wasm_bindgen(unchecked_return_type = "Explanation")]
pub fn explain(#[wasm_bindgen(unchecked_param_type = "Input")] text: &JsValue) -> Result<JsValue, JsValue> {
    let puzzle = one_puzzle(text)?.givens();
    record(puzzle, super::explain(&puzzle))
}

/// Finds every step in a position, with its entries and candidates: of these techniques, or of all.
#[wasm_bindgen(unchecked_return_type = "Steps")]
pub fn steps(
    #[wasm_bindgen(unchecked_param_type = "Input")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Technique[]")] techniques: &JsValue,
) -> Result<JsValue, JsValue> {
    let names = if techniques.is_null_or_undefined() { String::new() } else { stringify(techniques)? };
    let techniques = names.split_terminator(',').map(named).collect::<Result<Vec<Technique>, _>>()?;
    let puzzle = one_puzzle(text)?;
    record(puzzle.givens(), Steps { steps: super::steps(&puzzle, &techniques).unwrap_or_default() })
}

/// Makes a puzzle that has one solution, and gives its line. Throws if the search finds none.
#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(unchecked_optional_param_type = "GenerateOptions")] options: &JsValue,
) -> Result<String, JsValue> {
    let option = |key: &str| match options {
        options if options.is_null_or_undefined() => Ok(None),
        options if !options.is_object() => Err(JsError::new("the options must be an object").into()),
        options => {
            let value = Reflect::get(options, &key.into())?;
            (!value.is_null_or_undefined()).then(|| stringify(&value)).transpose()
        }
    };
    let wish = Wish {
        level: option("level")?.as_deref().map(named).transpose()?,
        technique: option("technique")?.as_deref().map(named).transpose()?,
        symmetry: option("symmetry")?.as_deref().map(named).transpose()?,
    };
    let seed = match option("seed")? {
        Some(seed) => seed.parse().map_err(|_| "the seed must be a whole number from 0 to 2^64 - 1"),
        None => getrandom::u64().map_err(|_| "no random seed is to be had; pass one"),
    };
    Ok(wish.generator(seed.map_err(JsError::new)?).generate().map_err(JsError::from)?.to_string())
}

fn named<T: Named>(name: &str) -> Result<T, JsError> {
    T::named(name).map_err(|message| JsError::new(&message))
}

/// The platform's encoder is far quicker than passing a string character by character.
fn bytes_of(text: &JsValue) -> Result<Vec<u8>, JsError> {
    match text.dyn_ref::<Uint8Array>() {
        Some(bytes) => Ok(bytes.to_vec()),
        None if text.is_string() => Ok(TextEncoder::new().encode(text).to_vec()),
        None => Err(JsError::new("a puzzle must be a string or a Uint8Array")),
    }
}

fn one_puzzle(text: &JsValue) -> Result<Imported, JsError> {
    match <[Imported; 1]>::try_from(super::read(&bytes_of(text)?)?) {
        Ok([puzzle]) => Ok(puzzle),
        Err(all) => Err(JsError::new(&format!("this takes one puzzle, and the text has {}", all.len()))),
    }
}

fn record(puzzle: Grid, answer: impl Serialize) -> Result<JsValue, JsValue> {
    to_js(Record { puzzle, answer })
}

/// By way of JSON, so that it is the very record that the CLI prints.
fn to_js(value: impl Serialize) -> Result<JsValue, JsValue> {
    JSON::parse(&serde_json::to_string(&value).map_err(JsError::from)?)
}
