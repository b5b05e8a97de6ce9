//! SudokuPad's puzzle ids, and the shortened line that it shares with Sudoku Exchange.

use super::{DAMAGED, compression};
use crate::exchange::Imported;
use crate::exchange::error::Fault;
use crate::exchange::read::json;
use crate::exchange::read::marks::board_of_chars;
use crate::exchange::read::snip::Snip;
use crate::grid::MarkedGrid;

/// Each comes before compressed JSON.
const PREFIXES: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];

/// Nothing this short holds a grid, whatever it starts with.
const LONGEST_SERVER_ID: usize = 16;

pub fn is_code(word: &str) -> bool {
    word.len() > 60 && PREFIXES.iter().any(|prefix| word.starts_with(prefix))
}

pub fn read(id: &str) -> Result<Vec<Imported>, Fault> {
    let id = id.until("?#");
    if let Some(payload) = PREFIXES.iter().find_map(|prefix| id.strip_prefix(prefix)).filter(|_| is_code(id))
    {
        return json::read(&compression::lz_string(payload)?);
    }
    let code = id.strip_prefix("scf").filter(|_| id.len() > LONGEST_SERVER_ID).ok_or(Fault::NeedsServer)?;
    let (board, options) = shortened(code)?;
    let mut title = "";
    for option in
        options.pieces("*").filter(|option| option.starts_with(|it: char| it.is_ascii_alphanumeric()))
    {
        match option.split_at(1) {
            ("t", text) => title = text,
            ("a", _) => {}
            ("x", _) => return Err(Fault::Variant(crate::exchange::error::VariantSign::Diagonals)),
            ("w", _) => return Err(Fault::Variant(crate::exchange::error::VariantSign::Windoku)),
            _ => return Err(DAMAGED),
        }
    }
    Ok(vec![Imported::from_board(board).titled(title)])
}

/// The board, and whatever follows it. The character at place `n` of `0-9A-Za-x` stands for the digit
/// `n % 10` and then `n / 10` blanks.
pub fn shortened(code: &str) -> Result<(MarkedGrid, &str), Fault> {
    let mut line = String::new();
    let mut rest = code;
    while line.len() < 81 || rest.starts_with(|it: char| it.is_ascii_digit()) {
        let place = match rest.bytes().next() {
            Some(b'.') => 0,
            Some(byte @ b'0'..=b'9') => byte - b'0',
            Some(byte @ b'A'..=b'Z') => byte - b'A' + 10,
            Some(byte @ b'a'..=b'x') => byte - b'a' + 36,
            _ => break,
        };
        line.push(char::from(b'0' + place % 10));
        line.push_str(&"00000"[..usize::from(place / 10)]);
        rest = &rest[1..];
    }
    Ok((board_of_chars(&line)?, rest))
}
