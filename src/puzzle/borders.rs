//! The lines between cells, for drawing.

use super::{Coord, Shape};
use crate::grid::HouseKind;

/// A straight run of the line between two rows or two columns, measured in cells from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Border {
    pub is_vertical: bool,
    /// How many rows lie above it, or columns to its left.
    pub offset: u8,
    pub start: u8,
    pub length: u8,
    /// Whether it parts two regions, and so is drawn heavy.
    pub parts_regions: bool,
}

impl Shape {
    /// Every inner line, cut where its weight changes.
    pub fn borders(&self) -> Vec<Border> {
        let mut borders = Vec::new();
        for is_vertical in [true, false] {
            let region = |offset, along| {
                let coord = if is_vertical { Coord::at(along, offset) } else { Coord::at(offset, along) };
                self.offset_of(HouseKind::Box, coord)
            };
            for offset in 1..self.size() {
                let partings: Vec<bool> = (0..self.size())
                    .map(|along| region(offset - 1, along) != region(offset, along))
                    .collect();
                let mut start = 0;
                for run in partings.chunk_by(PartialEq::eq) {
                    let length = run.len() as u8;
                    borders.push(Border { is_vertical, offset, start, length, parts_regions: run[0] });
                    start += length;
                }
            }
        }
        borders
    }
}
