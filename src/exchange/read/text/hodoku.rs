//! HoDoKu's library line: `:technique:digits:grid:removed:eliminations:placements:extra`.

use crate::exchange::error::{Container, Fault};
use crate::exchange::read::raw_grid::board_of_chars;
use crate::grid::{Candidate, Candidates, Cell, Digit, MarkedGrid};

/// `None` if the line is of another form.
pub fn read(line: &str) -> Option<Result<MarkedGrid, Fault>> {
    let mut fields = line.trim_matches([' ', '\t', '"', '`']).strip_prefix(':')?.split(':');
    let technique_number = fields.next()?.get(..4)?;
    if !technique_number.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let (_digits, grid) = (fields.next()?, fields.next()?);
    let removed = fields.next().unwrap_or_default();
    Some(position(grid, removed))
}

fn position(grid: &str, removed: &str) -> Result<MarkedGrid, Fault> {
    let mut board = board_of_chars(grid)?;
    let mut candidates = Candidates::of(&board.grid());
    for word in removed.split_ascii_whitespace() {
        candidates.remove(candidate(word).ok_or(Fault::Damaged(Container::HodokuLine))?);
    }
    for cell in Cell::all() {
        board[cell].pencil = candidates.at(cell);
    }
    Ok(board)
}

/// Its digit, row and column, such as `712`.
fn candidate(word: &str) -> Option<Candidate> {
    let digits: Vec<Digit> = word.chars().map(Digit::from_char).collect::<Option<_>>()?;
    let [digit, row, column] = digits[..] else { return None };
    Some(Candidate::new(Cell::at(row.index(), column.index()), digit))
}
