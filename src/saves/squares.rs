//! Boards and edits as text. Both are lists of what to flip: `A3e5A4p17` flips the entry 5 in r1c3, and the
//! pencil marks 1 and 7 in r1c4. Flipping twice changes nothing, so one text serves undo and redo.

use crate::game::{Board, Change, Duration, Edit, EditKind, History, Mode, Square};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Grid};

const LAYERS: [(u8, Mode); 4] =
    [(b'e', Mode::Normal), (b'p', Mode::Pencil), (b'c', Mode::Center), (b'k', Mode::Color)];
const RULED_OUT: u8 = b'x';

pub fn write_board(board: &Board) -> String {
    let mut text = String::new();
    write_edit(&mut text, &Edit::between(EditKind::Move, &Board::new(board.givens), board));
    text
}

pub fn read_board(givens: Grid, text: &str) -> Option<Board> {
    let mut board = Board::new(givens);
    read_edit(text, &mut board)?;
    Some(board)
}

/// The edits that are on the board, a bar, and those that were undone.
pub fn write_history(history: &History) -> String {
    let mut text = String::new();
    for (edits, end) in [(history.done(), "|"), (history.undone(), "")] {
        for edit in edits {
            write_edit(&mut text, edit);
            text.push(',');
        }
        text += end;
    }
    text
}

pub fn read_history(board: &Board, text: &str) -> Option<History> {
    let (done_text, undone_text) = text.split_once('|')?;
    let (mut done, mut undone) = (Vec::new(), Vec::new());
    let mut earlier = board.clone();
    for text in done_text.rsplit_terminator(',') {
        let mut edit = read_edit(text, &mut earlier)?;
        edit.changes.iter_mut().for_each(|change| std::mem::swap(&mut change.before, &mut change.after));
        done.push(edit);
    }
    done.reverse();
    let mut later = board.clone();
    for text in undone_text.split_terminator(',') {
        undone.push(read_edit(text, &mut later)?);
    }
    Some(History::from_parts(board.clone(), done, undone))
}

fn write_edit(text: &mut String, edit: &Edit) {
    match &edit.kind {
        EditKind::Move => {}
        EditKind::FillMarks => text.push('*'),
        EditKind::Restart(time) => *text += &format!("{}!", time.0),
        EditKind::Hint(ruled_out) => {
            text.push('?');
            for candidate in ruled_out {
                write_cell(text, candidate.cell);
                write_layer(text, RULED_OUT, DigitSet::of(candidate.digit));
            }
        }
    }
    for change in &edit.changes {
        write_cell(text, change.cell);
        for (letter, mode) in LAYERS {
            write_layer(text, letter, mode.layer(change.before) ^ mode.layer(change.after));
        }
    }
}

fn write_cell(text: &mut String, cell: Cell) {
    text.push(char::from(b'@' + cell.row_number()));
    text.push(char::from(b'0' + cell.column_number()));
}

fn write_layer(text: &mut String, letter: u8, digits: DigitSet) {
    if !digits.is_empty() {
        text.push(char::from(letter));
        digits.iter().for_each(|digit| text.push(digit.to_char()));
    }
}

/// Flips the board as the text says, and gives that as an edit.
fn read_edit(text: &str, board: &mut Board) -> Option<Edit> {
    let (kind, text) = match (text.split_at_checked(1), text.split_once('!')) {
        (Some(("*", rest)), _) => (EditKind::FillMarks, rest),
        (Some(("?", rest)), _) => (EditKind::Hint(Vec::new()), rest),
        (_, Some((time, rest))) => (EditKind::Restart(Duration(time.parse().ok()?)), rest),
        _ => (EditKind::Move, text),
    };
    let mut edit = Edit { kind, changes: Vec::new() };
    let mut rest = text.as_bytes();
    while let [row, column, tail @ ..] = rest {
        let cell = Cell::new(row.checked_sub(b'@')?, column.checked_sub(b'0')?)?;
        let before = board[cell];
        rest = tail;
        while let [letter @ b'a'..=b'z', tail @ ..] = rest {
            let digits = tail.iter().map_while(|&byte| Digit::from_char(char::from(byte)));
            rest = &tail[digits.clone().count()..];
            match &mut edit.kind {
                EditKind::Hint(ruled_out) if *letter == RULED_OUT => {
                    ruled_out.extend(digits.map(|digit| Candidate::new(cell, digit)));
                }
                _ => flip(&mut board[cell], *letter, digits.collect())?,
            }
        }
        let after = board[cell];
        if board.givens[cell].is_some() && after != (Square { colors: after.colors, ..Square::default() }) {
            return None;
        }
        if before != after {
            edit.changes.push(Change { cell, before, after });
        }
    }
    rest.is_empty().then_some(edit)
}

fn flip(square: &mut Square, letter: u8, digits: DigitSet) -> Option<()> {
    let (_, mode) = LAYERS.into_iter().find(|layer| layer.0 == letter)?;
    let flipped = mode.layer(*square) ^ digits;
    mode.set_layer(square, flipped);
    (mode.layer(*square) == flipped).then_some(())
}
