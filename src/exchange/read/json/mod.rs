//! Puzzles in JSON: the formats with a name, and boards as APIs and programs hold them.

mod board;
mod coach;
mod fpuzzles;
mod ipuz;
mod sudokupad;
mod syntax;

pub use syntax::Nesting;

use super::characters::mentions;
use super::snip::Snip;
use crate::exchange::Imported;
use crate::exchange::error::Fault;
use crate::grid::Cell;
use syntax::Json;

/// Where JSON starts in a line, if it does. A plain array on one line is left to be read as a row.
pub fn start_in(line: &str) -> Option<usize> {
    // After a whole puzzle, it would be that puzzle's comment.
    let head = &line.as_bytes()[..line.len().min(81)];
    memchr::memchr2_iter(b'{', b'[', head).find(|&start| {
        let (before, json) = line.split_at(start);
        let inside = json[1..].trim_start();
        match inside.chars().next() {
            None => !before.trim_end().ends_with(|it: char| it.is_ascii_alphanumeric() || it == ')'),
            Some('"' | '\'') => json.starts_with('{') && inside.has(":"),
            Some('{') => json.starts_with('['),
            _ => json.starts_with("[[["),
        }
    })
}

pub fn read(text: &str) -> Result<Vec<Imported>, Fault> {
    let mut puzzles = Vec::new();
    search(Json::parse(text)?, &mut puzzles)?;
    if puzzles.is_empty() { Err(Fault::NoPuzzle) } else { Ok(puzzles) }
}

fn search(json: Json, puzzles: &mut Vec<Imported>) -> Result<(), Fault> {
    let puzzle = if json.is_object() {
        read_object(json)?
    } else {
        board::read(json).transpose()?.map(Imported::from_board)
    };
    match puzzle {
        Some(puzzle) => puzzles.push(puzzle),
        None => {
            for (key, value) in json.members() {
                if key.is_empty() || !mentions(key, &["solution", "solved", "answer"]) {
                    search(value, puzzles)?;
                }
            }
        }
    }
    Ok(())
}

/// `None` if the object is not itself a puzzle.
fn read_object(object: Json) -> Result<Option<Imported>, Fault> {
    let record = Record::of(object);
    let has = |key| !record.get(key).is_missing();
    let has_cell_objects = |key| record.get(key).first().is_array() && !board::is_plain(record.get(key));
    let names_ipuz = |key| record.get(key).text().has("ipuz.org");
    let read = if has("puzzle") && (names_ipuz("kind") || names_ipuz("version")) {
        ipuz::read
    } else if has("givenDigits") {
        coach::read
    } else if has("size") && has_cell_objects("grid") {
        fpuzzles::read
    } else if ["regions", "re", "cellSize", "cs"].into_iter().any(has)
        && ["cells", "ce"].into_iter().any(has_cell_objects)
    {
        sudokupad::read
    } else {
        return board::read_record(&record);
    };
    read(object).map(Some)
}

/// An object's first members, which say what it is. Each look-up in [`Json`] would pass over them again.
struct Record<'a>(Vec<(&'a str, Json<'a>)>);

impl<'a> Record<'a> {
    fn of(object: Json<'a>) -> Self {
        Self(object.members().take(100).collect())
    }

    /// The value under a key in any case.
    #[inline(never)]
    fn get(&self, wanted: &str) -> Json<'a> {
        self.0
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(wanted))
            .map(|member| member.1)
            .unwrap_or_default()
    }
}

/// The 81 items of nine arrays of nine, each with its cell.
fn cells_of(rows: Json<'_>) -> Result<Vec<(Cell, Json<'_>)>, Fault> {
    let mut cells = Vec::new();
    let height = rows.items().filter(|row| !row.is_missing()).count();
    for (index, row) in rows.items().filter(|row| !row.is_missing()).enumerate() {
        let mut items: Vec<Json> = row.items().take(1000).collect();
        // A tenth item that is left out is only a final comma.
        if items.len() == 10 && items[9].is_missing() {
            items.pop();
        }
        match items.len() {
            9 if height == 9 => cells.extend(items),
            9 => return Err(Fault::RowCount(height)),
            width if width == height => return Err(Fault::Size(width)),
            width => return Err(Fault::RowWidth { row: index + 1, cells: width }),
        }
    }
    if cells.is_empty() { Err(Fault::NoPuzzle) } else { Ok(Cell::all().zip(cells).collect()) }
}

/// Refuses an object that has something under a key that `is_rule` picks out.
#[inline(never)]
fn refuse_rules(object: Json, is_rule: &dyn Fn(&str) -> bool) -> Result<(), Fault> {
    match object.members().find(|&(key, value)| is_rule(key) && value.is_set()) {
        Some((key, _)) => Err(Fault::named_variant(key)),
        None => Ok(()),
    }
}
