//! What suGOku's protocol answers, apart from HTTP.

use serde_json::{Value, json};

use crate::api::{self, Level, Status};
use crate::grid::{Cell, Digit, Grid};

/// A board is nine arrays of nine numbers, with 0 for a blank. A form sends it as a string of JSON.
pub fn parse_board(board: &Value) -> Result<Grid, String> {
    let rows: Option<[[u8; 9]; 9]> = match board {
        Value::String(text) => serde_json::from_str(text).ok(),
        _ => serde::Deserialize::deserialize(board).ok(),
    };
    let rows = rows.filter(|rows| rows.as_flattened().iter().all(|&number| number <= 9));
    let rows = rows.ok_or("the board must be a JSON array of 9 rows, each of 9 numbers from 0 to 9")?;
    Ok(Grid::from_fn(|cell| Digit::new(rows[cell.row_index()][cell.column_index()])))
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
