//! The moves after the grid of a saved `.ss` game: `I042` enters 2 in cell 04, and `E04002` strikes that mark.

use crate::grid::{Candidate, Candidates, Cell, Digit, MarkedGrid};

#[derive(Clone, Copy)]
pub enum SavedMove {
    Enter(Candidate),
    Strike(Candidate),
}

impl SavedMove {
    /// `None` if the line is of another form.
    pub fn read(line: &str) -> Option<Self> {
        match *line.trim().as_bytes() {
            [b'I', tens, units, digit] => candidate(tens, units, digit).map(Self::Enter),
            [b'E', tens, units, b'0'..=b'9', b'0'..=b'9', digit] => {
                candidate(tens, units, digit).map(Self::Strike)
            }
            _ => None,
        }
    }

    pub fn apply(self, board: &mut MarkedGrid) {
        match self {
            Self::Enter(Candidate { cell, digit }) if board.givens[cell].is_none() => {
                board[cell].entry = Some(digit);
                board[cell].pencil = Default::default();
                for peer in cell.peers() {
                    board[peer].pencil.remove(digit);
                }
            }
            Self::Enter(_) => {}
            Self::Strike(Candidate { cell, digit }) => {
                // The file lists only what was struck, so every other candidate stands.
                if Cell::all().all(|cell| board[cell].pencil.is_empty()) {
                    let candidates = Candidates::of(&board.grid());
                    Cell::all().for_each(|cell| board[cell].pencil = candidates.at(cell));
                }
                board[cell].pencil.remove(digit);
            }
        }
    }
}

fn candidate(tens: u8, units: u8, digit: u8) -> Option<Candidate> {
    let index = char::from(tens).to_digit(10)? * 10 + char::from(units).to_digit(10)?;
    Some(Candidate::new(Cell::all().nth(index as usize)?, Digit::from_char(digit.into())?))
}
