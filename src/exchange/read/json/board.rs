//! A board as nine arrays, one array or a string, and records that hold one. Ninefold's own JSON is such
//! a record, with `entries`, `pencil`, `center` and `colors` beside its `board`.

use super::syntax::Json;
use super::{Record, cells_of};
use crate::exchange::Imported;
use crate::exchange::error::Fault;
use crate::exchange::layers::LAYERS;
use crate::exchange::read::characters::{mentions, plain};
use crate::exchange::read::marks::{Mark, Marks, digits_in, enter};
use crate::exchange::read::text;
use crate::grid::MarkedGrid;
use crate::grid::{Cell, Digit};

/// Where a record has several of these, the earlier is the more surely the givens.
const PUZZLE_KEYS: [&str; 10] =
    ["givens", "clues", "puzzle", "quizzes", "mission", "initial", "original", "board", "grid", "value"];

const RULE_WORDS: &[&str] =
    &["cage", "killer", "thermo", "arrow", "diagonal", "jigsaw", "knight", "constraint"];

/// `None` if the record has no board of its own.
pub fn read_record(record: &Record) -> Result<Option<Imported>, Fault> {
    let keys = record.0.iter().filter(|(_, value)| value.is_set()).map(|&(key, _)| key.into());
    let kinds = ["variant", "type"].map(|key| record.get(key)).into_iter().filter(|kind| kind.is_scalar());
    if let Some(rule) = keys.chain(kinds.map(Json::text)).find(|name| mentions(name, RULE_WORDS)) {
        return Err(Fault::named_variant(&rule));
    }
    let Some(mut board) = PUZZLE_KEYS.iter().find_map(|key| read(record.get(key))).transpose()? else {
        return Ok(None);
    };
    if let Some(state) = read(record.get("entries")).transpose()? {
        enter(&mut board, &state.givens);
    }
    for (name, layer) in LAYERS {
        for (cell, digits) in cells_of(record.get(name)).unwrap_or_default() {
            if board.givens[cell].is_none() || name == "colors" {
                *layer(&mut board[cell]) = digits_in(&digits.text());
            }
        }
    }
    let title =
        [record.get("title"), record.get("name")].into_iter().find(|it| it.is_scalar() && it.is_set());
    Ok(Some(Imported::from_board(board).titled(&title.unwrap_or_default().text())))
}

/// `None` if the value has nothing like a board's shape.
pub fn read(json: Json) -> Option<Result<MarkedGrid, Fault>> {
    if json.is_scalar() {
        return read_string(&plain(&json.text()));
    }
    let items = || json.items().filter(|item| !item.is_missing());
    let first = items().next().filter(|_| json.is_array())?;
    let marks: Result<Vec<Mark>, _> = if first.is_array() {
        (is_plain(json) && first.items().nth(3).is_some() && items().nth(3).is_some()).then_some(())?;
        cells_of(json).map(|cells| cells.into_iter().map(|(_, item)| mark(item)).collect())
    } else if first.is_scalar() && first.text().len() <= 4 {
        items().nth(35)?;
        Ok(items().take(1000).map(mark).collect())
    } else {
        let row = |item: Json| text::cells_in(&plain(&item.text()));
        let rows: Vec<_> = items().take(26).take_while(|item| item.is_scalar()).map(row).collect();
        let is_row = |row: &&Vec<Mark>| row.len() == 9 && !row.iter().any(|mark| mark.is_foreign());
        (rows.iter().filter(is_row).count() >= 5).then_some(())?;
        match rows.iter().position(|row| row.len() != 9) {
            Some(index) => Err(Fault::RowWidth { row: index + 1, cells: rows[index].len() }),
            None => Ok(rows.concat()),
        }
    };
    Some(marks.and_then(|marks| Marks::new(&marks)?.board()))
}

fn read_string(string: &str) -> Option<Result<MarkedGrid, Fault>> {
    if string.len() < 16 {
        return None;
    }
    match text::puzzles_in(string, false) {
        Ok(puzzles) if !puzzles.is_empty() => Some(Ok(puzzles[0].board())),
        Ok(_) => Marks::new(&text::cells_in(string)).ok().map(|marks| marks.board()),
        Err(fault) => Some(Err(fault)),
    }
}

/// Whether the rows hold values, and not objects or left-out items as other sites' formats do.
pub fn is_plain(rows: Json) -> bool {
    let first = rows.first().first();
    first.is_scalar() && !first.is_missing()
}

#[inline(never)]
fn mark(item: Json) -> Mark {
    match Mark::of_word(plain(&item.text()).trim()) {
        _ if item.is_missing() => Mark::Foreign(','),
        Mark::Candidates(_) => Mark::Number,
        mark => mark,
    }
}

/// The digit that a value stands for, if it is not a blank.
#[inline(never)]
pub fn digit(cell: Cell, value: Json) -> Result<Option<Digit>, Fault> {
    match mark(value) {
        _ if value.is_missing() => Ok(None),
        Mark::Foreign(character) => Err(Fault::Character(cell, character)),
        Mark::Number => Err(Fault::Number(cell)),
        mark => Ok(mark.digit()),
    }
}
