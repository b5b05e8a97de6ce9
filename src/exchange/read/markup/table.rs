//! A grid in an HTML table, turned into the rows of a spreadsheet.

use std::mem;

use super::xml;
use crate::exchange::read::characters::plain;

/// A table is a grid if it has so many rows of so many cells, with a digit or none in each.
const SMALLEST_SIDE: usize = 4;

struct TableRow {
    line_number: u64,
    cells: Vec<String>,
}

/// Each row of each grid as a line of text, with its number. Empty if the table is no grid.
pub fn as_lines(html: &str, first_line: u64) -> Vec<(u64, String)> {
    let mut tables = innermost_tables(html, first_line);
    if tables.len() == 9 && tables.iter().all(|table| is_box(table)) {
        tables = vec![joined_boxes(&tables)];
    }
    let mut lines = Vec::new();
    for table in tables.iter().filter(|table| is_grid(table)) {
        lines.extend(table.iter().map(|row| (row.line_number, row.cells.join("\t"))));
        lines.push((first_line, String::new()));
    }
    lines
}

fn innermost_tables(html: &str, first_line: u64) -> Vec<Vec<TableRow>> {
    let mut tables = Vec::new();
    let mut rows: Vec<TableRow> = Vec::new();
    let (mut line_number, mut counted) = (first_line, 0);
    let mut is_in_cell = false;
    for tag in xml::tags(html) {
        line_number += html[counted..tag.offset].matches('\n').count() as u64;
        counted = tag.offset;
        let mut text = tag.text();
        match tag.name.trim_end_matches('/').to_ascii_lowercase().as_str() {
            "table" => rows.clear(),
            "/table" if !rows.is_empty() => tables.push(mem::take(&mut rows)),
            "tr" => rows.push(TableRow { line_number, cells: Vec::new() }),
            "td" | "th" => {
                is_in_cell = true;
                if let Some(row) = rows.last_mut() {
                    row.cells.push(String::new());
                }
            }
            "/td" | "/th" | "/tr" => is_in_cell = false,
            "input" => text = tag.html_attribute("value").unwrap_or_default(),
            _ => {}
        }
        if is_in_cell && let Some(cell) = rows.last_mut().and_then(|row| row.cells.last_mut()) {
            cell.extend(plain(&text).split_whitespace());
        }
    }
    tables
}

fn is_box(table: &[TableRow]) -> bool {
    table.len() == 3 && table.iter().all(|row| row.cells.len() == 3)
}

/// The grid whose nine boxes are tables of their own.
fn joined_boxes(boxes: &[Vec<TableRow>]) -> Vec<TableRow> {
    let row_of = |band: &[Vec<TableRow>], index: usize| TableRow {
        line_number: band[0][index].line_number,
        cells: band.iter().flat_map(|table| table[index].cells.clone()).collect(),
    };
    boxes.chunks(3).flat_map(|band| (0..3).map(move |index| row_of(band, index))).collect()
}

fn is_grid(table: &[TableRow]) -> bool {
    let is_grid_row = |row: &&TableRow| {
        row.cells.len() >= SMALLEST_SIDE && row.cells.iter().all(|cell| cell.len() <= 9 && !has_word(cell))
    };
    let has_digit = |row: &TableRow| row.cells.iter().any(|cell| matches!(cell.as_bytes(), [b'1'..=b'9']));
    table.iter().filter(is_grid_row).count() >= SMALLEST_SIDE && table.iter().any(has_digit)
}

fn has_word(cell: &str) -> bool {
    cell.len() > 1 && cell.contains(char::is_alphabetic)
}
