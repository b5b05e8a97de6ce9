//! HoDoKu's library line: `:technique:digits:grid:removed:eliminations:placements:extra`.

use crate::exchange::error::Fault;
use crate::exchange::read::marks::board_of_chars;
use crate::exchange::read::snip::Snip;
use crate::grid::MarkedGrid;
use crate::grid::{Candidate, Candidates, Cell, Digit};

const DAMAGED: Fault = Fault::Damaged(crate::exchange::error::Container::HodokuLine);

/// `None` if the line is of another form.
pub fn read(line: &str) -> Option<Result<MarkedGrid, Fault>> {
    let mut fields = line.trimmed(" \t\"`").strip_prefix(':')?.pieces(":");
    let technique = fields.next()?.as_bytes();
    technique.get(..4)?.iter().all(u8::is_ascii_digit).then_some(())?;
    Some(position(fields.nth(1)?, fields.next().unwrap_or_default()))
}

fn position(grid: &str, removed: &str) -> Result<MarkedGrid, Fault> {
    let mut board = board_of_chars(grid)?;
    let mut candidates = Candidates::of(&board.grid());
    for triple in removed.split_ascii_whitespace() {
        let digits: Option<Vec<Digit>> = triple.chars().map(Digit::from_char).collect();
        let Some(&[digit, row, column]) = digits.as_deref() else { return Err(DAMAGED) };
        candidates.remove(Candidate::new(Cell::at(row.index(), column.index()), digit));
    }
    Cell::all().for_each(|cell| board[cell].pencil = candidates.at(cell));
    Ok(board)
}
