//! The sets of digits in a square, by their keys in Ninefold's JSON.

use crate::game::Square;
use crate::grid::DigitSet;

pub type Layer = fn(&mut Square) -> &mut DigitSet;

pub const LAYERS: [(&str, Layer); 3] =
    [("pencil", |it| &mut it.pencil), ("center", |it| &mut it.center), ("colors", |it| &mut it.colors)];
