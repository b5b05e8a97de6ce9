//! The sets of digits in a square, by their keys in Ninefold's JSON.

use crate::grid::DigitSet;
use crate::grid::MarkedCell;

pub type Layer = fn(&mut MarkedCell) -> &mut DigitSet;

pub const LAYERS: [(&str, Layer); 3] =
    [("pencil", |it| &mut it.pencil), ("center", |it| &mut it.center), ("colors", |it| &mut it.colors)];
