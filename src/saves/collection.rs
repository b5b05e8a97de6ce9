//! One stored collection: a line that describes it, then a short line for each puzzle.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::fields::{Fields, read_title, write_fields, write_title};
use super::flips::{read_board, write_board};
use super::key::{checksum, hex};
use super::record::{sealed, verified};
use crate::game::{Board, Title};
use crate::grid::{Cell, Digit, Grid, MarkedGrid};

pub const COLLECTIONS: &str = "ninefold.collection.";

/// A larger file is kept a part at a time.
const MOST_PUZZLES: usize = 5000;
const MOST_BYTES: usize = 250_000;

/// A clue is one character from this on, by the blanks before it (0 to 8) and its digit.
const FIRST_CLUE: u8 = b'(';
const NINE_BLANKS: u8 = FIRST_CLUE + 81;

/// The checksum of a collection's puzzles, so that the same ones are never kept twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CollectionId(u32);

impl CollectionId {
    pub fn parse(text: &str) -> Option<Self> {
        hex(text).map(Self)
    }

    pub(super) fn key(self) -> String {
        format!("{COLLECTIONS}{self}")
    }
}

impl fmt::Display for CollectionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

/// The puzzles of a file, or a run of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    pub id: CollectionId,
    /// Pasted puzzles may have none.
    pub name: Option<Title>,
    /// The numbers in the file, from 1, of the first puzzle here and the last.
    pub first: usize,
    pub last: usize,
    /// How many puzzles the file has.
    pub total: usize,
    /// When it was kept, in milliseconds since 1970.
    pub(super) added: u64,
    /// A line for each puzzle. Empty once they have made room for a game, or where they are damaged.
    lines: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CollectionEntry {
    /// Its number in the file, from 1.
    pub number: usize,
    pub givens: Grid,
    pub title: Option<Title>,
    /// The entries and marks that it came with.
    flips: String,
}

impl Collection {
    /// The part of a file that has the puzzle at `place`, from 0. A file is always parted the same way.
    pub fn part_with(
        place: usize,
        name: Option<Title>,
        puzzles: impl ExactSizeIterator<Item = (MarkedGrid, Option<Title>)>,
    ) -> Self {
        let (total, mut start, mut end, mut lines) = (puzzles.len(), 0, 0, String::new());
        for (position, title) in puzzles {
            let line = write_line(&position, title.as_ref());
            if end - start == MOST_PUZZLES || lines.len() + line.len() > MOST_BYTES {
                if end > place {
                    break;
                }
                start = end;
                lines.clear();
            }
            lines += &line;
            end += 1;
        }
        let id = CollectionId(checksum(lines.as_bytes()));
        Self { id, name, first: start + 1, last: end, total, added: 0, lines }
    }

    /// `None` where its first line is damaged, or has a version or a field that this build does not know.
    pub(super) fn read(key: &str, text: &str) -> Option<Self> {
        let (heading, lines) = text.split_once('\n').unwrap_or((text, ""));
        let mut fields =
            Fields::named(&verified(heading)?.strip_prefix("v1 ")?.split(' ').collect::<Vec<_>>())?;
        let mut number = |name| fields.take(name).parse::<usize>().ok();
        let collection = Self {
            id: CollectionId::parse(key.strip_prefix(COLLECTIONS)?).filter(|id| id.key() == key)?,
            first: number("first")?,
            last: number("last")?,
            total: number("total")?,
            added: fields.take("added").parse().ok()?,
            name: read_title(fields.take("name")),
            lines: verified(lines.trim_ascii_end()).unwrap_or_default().to_owned(),
        };
        fields.are_all_taken().then_some(collection)
    }

    pub(super) fn write(&self) -> String {
        let fields = [
            ("first", self.first.to_string()),
            ("last", self.last.to_string()),
            ("total", self.total.to_string()),
            ("added", self.added.to_string()),
            ("name", write_title(self.name.as_ref())),
        ];
        sealed(write_fields("v1".into(), &fields)) + "\n" + &sealed(self.lines.clone())
    }

    pub fn has_puzzles(&self) -> bool {
        !self.lines.is_empty()
    }

    pub fn is_whole_file(&self) -> bool {
        (self.first, self.last) == (1, self.total)
    }

    pub fn entries(&self) -> Vec<CollectionEntry> {
        let numbered = self.lines.split_terminator('\n').zip(self.first..=self.last);
        numbered.filter_map(|(line, number)| read_line(line, number)).collect()
    }

    /// Far quicker than a look through its entries.
    pub(super) fn contains(&self, givens: &Grid) -> bool {
        let clues = write_clues(givens);
        self.lines.split_terminator('\n').any(|line| line.split(' ').next() == Some(&clues))
    }

    /// What a game of the entry is called: by its own title, or else by the collection's and its number.
    pub fn title_of(&self, entry: &CollectionEntry) -> Option<Title> {
        let numbered = || Title::new(&format!("{} #{}", self.name.as_ref()?.as_str(), entry.number));
        entry.title.clone().or_else(numbered)
    }
}

impl CollectionEntry {
    pub fn position(&self) -> MarkedGrid {
        let board = read_board(self.givens.into(), &self.flips);
        board.and_then(|board| board.to_classic()).unwrap_or_else(|| MarkedGrid::new(self.givens))
    }
}

fn write_line(position: &MarkedGrid, title: Option<&Title>) -> String {
    let is_played = *position != MarkedGrid::new(position.givens);
    let flips = if is_played { write_board(&Board::from(position)) } else { String::new() };
    let line = [write_clues(&position.givens).as_str(), &flips, title.map_or("", Title::as_str)].join(" ");
    line.trim_ascii_end().to_owned() + "\n"
}

fn read_line(line: &str, number: usize) -> Option<CollectionEntry> {
    let (clues, rest) = line.split_once(' ').unwrap_or((line, ""));
    let (flips, title) = rest.split_once(' ').unwrap_or((rest, ""));
    Some(CollectionEntry {
        number,
        givens: read_clues(clues)?,
        title: Title::new(title),
        flips: flips.into(),
    })
}

fn write_clues(givens: &Grid) -> String {
    let (mut clues, mut next) = (String::new(), 0);
    for (cell, digit) in givens.entries() {
        let blanks = cell.index() - next;
        clues.extend((0..blanks / 9).map(|_| char::from(NINE_BLANKS)));
        clues.push(char::from(FIRST_CLUE + (blanks % 9) as u8 * 9 + digit.get() - 1));
        next = cell.index() + 1;
    }
    clues
}

fn read_clues(clues: &str) -> Option<Grid> {
    let (mut digits, mut next) = ([None; 81], 0);
    for byte in clues.bytes() {
        match byte {
            FIRST_CLUE..NINE_BLANKS => {
                let code = byte - FIRST_CLUE;
                next += usize::from(code / 9);
                *digits.get_mut(next)? = Digit::new(code % 9 + 1);
                next += 1;
            }
            NINE_BLANKS => next += 9,
            _ => return None,
        }
    }
    Some(Grid::from_fn(|cell: Cell| digits[cell.index()]))
}
