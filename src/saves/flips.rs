//! Boards and edits as text. Both are lists of what to flip: `A3e5A4p17` flips the entry 5 in r1c3, and the
//! pencil marks 1 and 7 in r1c4. Flipping twice changes nothing, so one text serves undo and redo.
//!
//! After the cells come the annotations to flip, each after a `+`, and then the checkpoints, each after a `/`.

use std::fmt::Write;

use crate::game::{
    Annotation, Board, Change, Checkpoint, CheckpointMove, Duration, Edit, EditKind, History, MarkOrigin,
    Presence, Square,
};
use crate::grid::{Digit, Markup, Strength};
use crate::puzzle::{Coord, Possibility, Puzzle, Symbol, SymbolSet};

/// The letters of a square's layers, in the order of `layers_of`.
const LAYERS: &[u8; 7] = b"epckodf";
const RULED_OUT: u8 = b'x';
/// The kinds of edit that a sign alone stands for.
const SIGNS: [(char, EditKind); 6] = [
    ('*', EditKind::FillMarks),
    ('^', EditKind::GoBack),
    ('$', EditKind::Finish),
    ('(', EditKind::Checkpoint(CheckpointMove::Mark)),
    (')', EditKind::Checkpoint(CheckpointMove::Keep)),
    ('-', EditKind::Checkpoint(CheckpointMove::Return)),
];

pub fn write_board(board: &Board) -> String {
    let mut text = String::new();
    write_edit(&mut text, &Edit::between(EditKind::Move, &board.cleared(), board));
    text
}

pub fn read_board(puzzle: Puzzle, text: &str) -> Option<Board> {
    let mut board = Board::new(puzzle);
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
        // Flipping goes back in time.
        done.push(read_edit(text, &mut earlier)?.reversed());
    }
    done.reverse();
    let mut later = board.clone();
    for text in undone_text.split_terminator(',') {
        undone.push(read_edit(text, &mut later)?);
    }
    Some(History::from_parts(board.clone(), done, undone))
}

fn write_edit(text: &mut String, edit: &Edit) {
    if let Some(seconds) = edit.seconds {
        let _ = write!(text, "{seconds}~");
    }
    match &edit.kind {
        EditKind::Candidate(symbol) => text.extend(['%', symbol.to_char()]),
        EditKind::Restart(time) => *text += &format!("{}!", time.0),
        EditKind::Hint(ruled_out) => {
            text.push('?');
            for candidate in ruled_out {
                write_cell(text, candidate.coord);
                write_layer(text, RULED_OUT, SymbolSet::of(candidate.symbol));
            }
        }
        kind => text.extend(SIGNS.iter().filter(|(_, signed)| signed == kind).map(|(sign, _)| sign)),
    }
    for change in &edit.changes {
        write_cell(text, change.coord);
        let (before, after) = (layers_of(change.before), layers_of(change.after));
        for (layer, &letter) in LAYERS.iter().enumerate() {
            write_layer(text, letter, before[layer] ^ after[layer]);
        }
    }
    for Presence { item, .. } in &edit.annotations {
        write_annotation(text, *item);
    }
    for Presence { item, .. } in &edit.checkpoints {
        let _ = write!(text, "/{}{}", item.depth, write_board(&item.position));
    }
}

/// `+A35k2` colors the 5 in r1c3, and `+A35sB15` or `+A35wB15` links it to the 5 in r2c1.
fn write_annotation(text: &mut String, annotation: Annotation) {
    text.extend(["+", &write_mark(annotation.ends()[0])]);
    match annotation {
        Markup::Color(_, color) => text.extend(['k', color.to_char()]),
        Markup::Link(_, other, Strength::Strong) => text.extend(["s", &write_mark(other)]),
        Markup::Link(_, other, Strength::Weak) => text.extend(["w", &write_mark(other)]),
    }
}

fn read_annotation(text: &str, board: &Board) -> Option<Annotation> {
    let mark = |bytes: &[u8]| read_mark(bytes, board);
    let (first, rest) = text.as_bytes().split_at_checked(3)?;
    match rest {
        &[b'k', color] => Some(Markup::Color(mark(first)?, Digit::from_char(color.into())?)),
        [b's', other @ ..] => Markup::link(mark(first)?, mark(other)?, Strength::Strong),
        [b'w', other @ ..] => Markup::link(mark(first)?, mark(other)?, Strength::Weak),
        _ => None,
    }
}

/// `A35` is the 5 in r1c3.
pub(super) fn write_mark(mark: Possibility) -> String {
    let mut text = String::new();
    write_cell(&mut text, mark.coord);
    text.push(char::from(b'0' + mark.symbol.get()));
    text
}

pub(super) fn read_mark(bytes: &[u8], board: &Board) -> Option<Possibility> {
    let &[row, column, numeral] = bytes else { return None };
    let symbol = Symbol::new(numeral.checked_sub(b'0')?)?;
    Some(Possibility { coord: read_cell(row, column, board)?, symbol })
}

/// Its depth, and then its position as flips from the bare givens.
fn read_checkpoint(text: &str, board: &Board) -> Option<Checkpoint> {
    let (depth, flips) = text.split_at_checked(1)?;
    Some(Checkpoint { depth: depth.parse().ok()?, position: read_board(board.puzzle().clone(), flips)? })
}

fn write_cell(text: &mut String, coord: Coord) {
    text.push(char::from(b'A' + coord.row()));
    text.push(char::from(b'1' + coord.column()));
}

fn read_cell(row: u8, column: u8, board: &Board) -> Option<Coord> {
    let (row, column) = (row.checked_sub(b'A')?, column.checked_sub(b'1')?);
    (row.max(column) < board.shape().size()).then(|| Coord::at(row, column))
}

fn write_layer(text: &mut String, letter: u8, symbols: SymbolSet) {
    if !symbols.is_empty() {
        text.push(char::from(letter));
        text.extend(symbols.iter().map(|symbol| char::from(b'0' + symbol.get())));
    }
}

/// Flips the board as the text says, and gives that as an edit.
fn read_edit(text: &str, board: &mut Board) -> Option<Edit> {
    let (seconds, text) = match text.split_once('~') {
        Some((seconds, rest)) => (Some(seconds.parse().ok()?), rest),
        None => (None, text),
    };
    let (kind, flips) = read_kind(text)?;
    let mut edit = Edit { seconds, ..Edit::new(kind) };
    let mut checkpoints = flips.split('/');
    let mut annotations = checkpoints.next()?.split('+');
    read_cells(annotations.next()?, board, &mut edit)?;
    for text in annotations {
        let item = read_annotation(text, board)?;
        let is_added = !board.has_annotation(item);
        board.set_annotation(item, is_added);
        edit.annotations.push(Presence { item, is_added });
    }
    for text in checkpoints {
        let item = read_checkpoint(text, board)?;
        let is_added = !board.checkpoints().contains(&item);
        board.set_checkpoint(&item, is_added);
        edit.checkpoints.push(Presence { item, is_added });
    }
    Some(edit)
}

/// Flips the cells' layers, and adds that to the edit.
fn read_cells(flips: &str, board: &mut Board, edit: &mut Edit) -> Option<()> {
    // The characters that follow 9 stand for 10 to 16.
    let numerals = b'1'..=b'0' + board.shape().size();
    let mut rest = flips.as_bytes();
    while let &[row, column, ref tail @ ..] = rest {
        let coord = read_cell(row, column, board)?;
        let before = board[coord];
        rest = tail;
        while let &[letter @ b'a'..=b'z', ref tail @ ..] = rest {
            let (digits, tail) =
                tail.split_at(tail.iter().take_while(|byte| numerals.contains(byte)).count());
            let symbols = digits.iter().filter_map(|digit| Symbol::new(digit - b'0'));
            rest = tail;
            match &mut edit.kind {
                EditKind::Hint(ruled_out) if letter == RULED_OUT => {
                    ruled_out.extend(symbols.map(|symbol| Possibility { coord, symbol }));
                }
                _ => flip(&mut board[coord], letter, symbols.collect())?,
            }
        }
        let after = board[coord];
        if board.given(coord).is_some() && after != (Square { colors: after.colors, ..Square::default() }) {
            return None;
        }
        if before != after {
            edit.changes.push(Change { coord, before, after });
        }
    }
    rest.is_empty().then_some(())
}

/// An edit's kind, and the flips that follow its sign.
fn read_kind(text: &str) -> Option<(EditKind, &str)> {
    if let Some(signed) = SIGNS.into_iter().find_map(|(sign, kind)| Some((kind, text.strip_prefix(sign)?))) {
        Some(signed)
    } else if let Some(rest) = text.strip_prefix('%') {
        let (symbol, flips) = rest.split_at_checked(1)?;
        Some((EditKind::Candidate(Symbol::new(u8::from_str_radix(symbol, 17).ok()?)?), flips))
    } else if let Some(flips) = text.strip_prefix('?') {
        Some((EditKind::Hint(Vec::new()), flips))
    } else if let Some((time, flips)) = text.split_once('!') {
        Some((EditKind::Restart(Duration(time.parse().ok()?)), flips))
    } else {
        Some((EditKind::Move, text))
    }
}

/// `None` if there is no such layer, or it cannot hold what is left.
fn flip(square: &mut Square, letter: u8, symbols: SymbolSet) -> Option<()> {
    let mut layers = layers_of(*square);
    let layer = LAYERS.iter().position(|&other| other == letter)?;
    layers[layer] = layers[layer] ^ symbols;
    let [entry, pencil, center, colors, origin, displaced_pencil, displaced_center] = layers;
    let origin = match origin.bits() {
        1 => MarkOrigin::Filled,
        2 => MarkOrigin::Presumed,
        _ => MarkOrigin::Hand,
    };
    *square =
        Square { entry: entry.first(), pencil, center, colors, origin, displaced_pencil, displaced_center };
    (layers_of(*square) == layers).then_some(())
}

fn layers_of(square: Square) -> [SymbolSet; LAYERS.len()] {
    let Square { entry, pencil, center, colors, origin, displaced_pencil, displaced_center } = square;
    let origin = SymbolSet::from_bits(match origin {
        MarkOrigin::Hand => 0,
        MarkOrigin::Filled => 1,
        MarkOrigin::Presumed => 2,
    });
    let entry = entry.map_or(SymbolSet::EMPTY, SymbolSet::of);
    [entry, pencil, center, colors, origin, displaced_pencil, displaced_center]
}
