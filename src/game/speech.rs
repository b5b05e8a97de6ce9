//! The board in words, for a screen reader and for messages.

use super::scene::CellView;
use super::{Change, Edit, EditKind, Mode};
use crate::grid::{Cell, CellSet, DigitSet, Grid, House};

/// "1 cell" or "2 cells".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn capitalized(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "r1c1, r1c2 and r4c5", cut short where the list is long.
pub fn cell_names(cells: CellSet) -> String {
    const MOST: usize = 8;
    let mut names: Vec<String> = cells.iter().take(MOST).map(|cell| cell.to_string()).collect();
    if cells.len() > MOST {
        names.push(format!("{} more", cells.len() - MOST));
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

pub fn spaced(digits: DigitSet) -> String {
    digits.iter().flat_map(|digit| [' ', digit.to_char()]).skip(1).collect()
}

fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row_number(), cell.column_number())
}

/// A cell's accessible name. Its form is a public interface.
pub fn cell_label(cell: Cell, view: &CellView) -> String {
    let mut label = capitalized(&place(cell));
    match view.digit() {
        Some(digit) if view.given.is_some() => label += &format!(", given {digit}"),
        Some(digit) => label += &format!(", {digit}"),
        None => label += ", empty",
    }
    let mut list = |name: &str, digits: DigitSet| {
        if !digits.is_empty() {
            label += &format!(", {name} {}", spaced(digits));
        }
    };
    if view.digit().is_none() {
        list("pencil marks", view.square.pencil);
        list("center marks", view.square.center);
    }
    list("color", view.square.colors);
    for (applies, word) in [(view.conflict, ", conflict"), (view.wrong, ", wrong"), (view.guess, ", guess")] {
        label += if applies { word } else { "" };
    }
    label
}

pub fn house_contents(grid: &Grid, house: House) -> String {
    let digits =
        house.cells().iter().map(|cell| grid[cell].map_or("empty".into(), |digit| digit.to_string()));
    capitalized(&format!("{house}: {}.", digits.collect::<Vec<_>>().join(", ")))
}

pub fn house_needs(grid: &Grid, house: House) -> String {
    capitalized(&match !grid.digits_in(house.cells()) {
        DigitSet::EMPTY => format!("{house} is complete."),
        missing => format!("{house} lacks {}.", spaced(missing)),
    })
}

/// Names the first few digits that stand twice in a house.
pub fn clashes(grid: &Grid) -> String {
    let mut named = CellSet::EMPTY;
    let mut sentences = Vec::new();
    for clash in grid.clashes() {
        if sentences.len() < 2 && !clash.cells.is_subset_of(named) {
            sentences.push(format!(
                "{} clash: {} repeats in {}.",
                cell_names(clash.cells),
                clash.digit,
                clash.house
            ));
            named |= clash.cells;
        }
    }
    let others = grid.clashing_cells() - named;
    if !others.is_empty() {
        sentences.push(format!("See also {}.", cell_names(others)));
    }
    sentences.join(" ")
}

/// What an edit did, briefly. Marks that went along with a digit are left out.
pub fn edit_summary(edit: &Edit) -> String {
    match edit.kind {
        EditKind::FillMarks => return "Pencil marks filled".into(),
        EditKind::Restart(_) => return "Restarted".into(),
        EditKind::Move | EditKind::Hint(_) => {}
    }
    let layers =
        [(Mode::Normal, ""), (Mode::Pencil, "pencil "), (Mode::Center, "center "), (Mode::Color, "color ")];
    for (mode, name) in layers {
        let (mut added, mut removed, mut cells) = (DigitSet::EMPTY, DigitSet::EMPTY, CellSet::EMPTY);
        for &Change { cell, before, after } in &edit.changes {
            let (before, after) = (mode.layer(before), mode.layer(after));
            added |= after - before;
            removed |= before - after;
            if before != after {
                cells.insert(cell);
            }
        }
        let cells_named = cells.only().map_or_else(|| count(cells.len(), "cell"), place);
        if !added.is_empty() {
            return capitalized(&format!("{name}{} in {cells_named}", spaced(added)));
        } else if !removed.is_empty() {
            return format!("Removed {name}{} from {cells_named}", spaced(removed));
        }
    }
    "Candidates ruled out".into()
}
