//! Finds the puzzles at any depth of a document. A bad one does not hide the others.

use super::object::JsonObject;
use super::syntax::{self, Json};
use super::{board, coach, fpuzzles, gnome, ipuz, libresudoku, record, sudokupad};
use crate::exchange::error::Fault;
use crate::exchange::imported::Imported;
use crate::exchange::read::characters::{is_cell, mentions};
use crate::exchange::read::collection::CollectionItem;

/// Nothing under a key with one of these words in it is a puzzle.
const SOLUTION_KEYS: [&str; 3] = ["solution", "solved", "answer"];

/// Empty if the text is sound, but has nothing like a puzzle.
pub fn items_in(text: &str) -> Vec<CollectionItem> {
    let mut search = JsonSearch { text, items: Vec::new() };
    match Json::parse(text) {
        Ok(json) => search.visit(json),
        Err(fault) => search.salvage(fault),
    }
    search.items
}

struct JsonSearch<'a> {
    text: &'a str,
    items: Vec<CollectionItem>,
}

impl JsonSearch<'_> {
    fn add(&mut self, json: Json, puzzle: Result<Imported, Fault>) {
        self.items.push(CollectionItem { offset: json.offset_in(self.text), puzzle });
    }

    /// Adds the value if it is a puzzle, or else the puzzles within it.
    fn visit(&mut self, json: Json) {
        if json.is_object() {
            self.visit_object(json);
        } else if let Some(board) = board::read(json).transpose() {
            self.add(json, board.map(Imported::from_board));
        } else if json.is_array() {
            self.visit_array(json);
        }
    }

    fn visit_object(&mut self, json: Json) {
        let object = JsonObject::of(json);
        if libresudoku::recognizes(&object) {
            for (board, puzzle) in libresudoku::read(&object) {
                self.add(board, puzzle);
            }
        } else if let Some(puzzle) = read_object(json, &object).transpose() {
            self.add(json, puzzle);
        } else {
            for (_, value) in json.members().filter(|(key, _)| !mentions(key, &SOLUTION_KEYS)) {
                self.visit(value);
            }
        }
    }

    /// Among puzzles, an item that is too broken to be recognized is reported too.
    fn visit_array(&mut self, array: Json) {
        let first = self.items.len();
        let mut gaps = Vec::new();
        for item in array.items() {
            let count = self.items.len();
            self.visit(item);
            if self.items.len() == count
                && let Some(fault) = fault_as_puzzle(item)
            {
                gaps.push(CollectionItem { offset: item.offset_in(self.text), puzzle: Err(fault) });
            }
        }
        let found = self.items.len() - first;
        let is_list_of_records = found > 0 && array.first().is_object();
        if !gaps.is_empty() && (is_list_of_records || found * 2 > array.items().count()) {
            self.items.append(&mut gaps);
            self.items[first..].sort_by_key(|item| item.offset);
        }
    }

    /// Reads the whole records of a list that is cut short or damaged.
    fn salvage(&mut self, fault: Fault) {
        for record in syntax::records_in_damaged_list(self.text) {
            match record {
                Ok(json) => self.visit(json),
                Err(offset) => self.items.push(CollectionItem { offset, puzzle: Err(fault.clone()) }),
            }
        }
        if !self.items.iter().any(|item| item.puzzle.is_ok()) {
            self.items = vec![CollectionItem { offset: 0, puzzle: Err(fault) }];
        } else if !self.items.iter().any(|item| item.puzzle.as_ref() == Err(&fault)) {
            self.items.push(CollectionItem { offset: self.text.trim_end().len(), puzzle: Err(fault) });
        }
    }
}

/// `None` if the object is not itself a puzzle.
fn read_object(json: Json, object: &JsonObject) -> Result<Option<Imported>, Fault> {
    if ipuz::recognizes(object) {
        ipuz::read(json).map(Some)
    } else if coach::recognizes(object) {
        coach::read(json).map(Some)
    } else if coach::recognizes_history(object) {
        coach::read_history(object).map(Some)
    } else if fpuzzles::recognizes(object) {
        fpuzzles::read(json).map(Some)
    } else if sudokupad::recognizes(object) {
        sudokupad::read(json).map(Some)
    } else if gnome::recognizes(object) {
        gnome::read(object).map(Some)
    } else {
        record::read(object)
    }
}

/// What is wrong with an item that gave no puzzle, if it may have been meant for one.
fn fault_as_puzzle(item: Json) -> Option<Fault> {
    if item.is_object() {
        record::has_puzzle_key(&JsonObject::of(item)).then_some(Fault::NoPuzzle)
    } else if item.is_array() {
        Some(Fault::NoPuzzle)
    } else {
        let text = item.text();
        (item.is_string() && text.len() != 81 && text.chars().all(is_cell))
            .then_some(Fault::CellCount(text.len()))
    }
}
