//! What suGOku's protocol answers, apart from HTTP.

use serde_json::{Value, json};

use crate::api::{self, Level, Status};
use crate::grid::{Cell, Digit, Grid};

/// A board is nine arrays of nine cells. A form sends it as a string of JSON.
pub fn parse_board(board: &Value) -> Result<Grid, String> {
    let rows: Option<[[Value; 9]; 9]> = match board {
        Value::String(text) => serde_json::from_str(text).ok(),
        _ => serde::Deserialize::deserialize(board).ok(),
    };
    let rows = rows.ok_or("the board must be a JSON array of 9 rows, each of 9 numbers from 0 to 9")?;
    let mut grid = Grid::EMPTY;
    for cell in Cell::all() {
        let number = number_in(&rows[cell.row_index()][cell.column_index()])
            .ok_or_else(|| format!("{cell} must be a number from 0 to 9, or a blank"))?;
        grid[cell] = Digit::new(number);
    }
    Ok(grid)
}

/// 0 for a blank. Pages send what their inputs hold: strings, or the `null` that `parseInt("")` becomes.
fn number_in(cell: &Value) -> Option<u8> {
    match cell {
        Value::Null => Some(0),
        Value::Number(number) => (0..=9).find(|&whole| number.as_f64() == Some(f64::from(whole))),
        Value::String(text) => match *text.trim().as_bytes() {
            [] | [b'.'] => Some(0),
            [digit @ b'0'..=b'9'] => Some(digit - b'0'),
            _ => None,
        },
        _ => None,
    }
}

fn rows_of(grid: &Grid) -> [[u8; 9]; 9] {
    std::array::from_fn(|row| std::array::from_fn(|column| grid[Cell::at(row, column)].map_or(0, Digit::get)))
}

pub fn board(grid: &Grid) -> Value {
    json!({ "board": rows_of(grid) })
}

pub fn solve(grid: &Grid) -> Value {
    let solution = api::any_solution(grid);
    let status = match solution {
        Some(_) => "solved",
        None if grid.is_full() => "broken",
        None => "unsolvable",
    };
    json!({ "difficulty": difficulty(grid), "solution": rows_of(&solution.unwrap_or(*grid)), "status": status })
}

pub fn grade(grid: &Grid) -> Value {
    json!({ "difficulty": difficulty(grid) })
}

pub fn validate(grid: &Grid) -> Value {
    let status = match api::solve(grid).status {
        Status::Solved => "solved",
        Status::Unique | Status::Multiple => "unsolved",
        Status::Unsolvable | Status::Invalid => "broken",
    };
    json!({ "status": status })
}

/// The protocol has three levels, so rating stops at the first hard step, however hard the puzzle.
fn difficulty(grid: &Grid) -> Level {
    match (api::solve(grid).solution, grid.filled().len()) {
        (Some(_), _) => api::level_up_to_hard(grid),
        (None, 33..) => Level::Easy,
        (None, 28..) => Level::Medium,
        (None, _) => Level::Hard,
    }
}
