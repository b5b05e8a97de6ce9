//! A game id of Simon Tatham's Solo, such as `3x3:b3f8b7a6_2d…`, alone or after the `#` of a link.

use std::iter;

use super::address::LinkAddress;
use super::payload::{LinkPuzzles, one_puzzle};
use crate::exchange::error::{Container, Fault, VariantSign};
use crate::exchange::limits::MAX_CELLS;
use crate::exchange::read::characters::is_cell;
use crate::exchange::read::raw_grid::board_of_chars;

const DAMAGED: Fault = Fault::Damaged(Container::SoloId);

pub fn is_id(word: &str) -> bool {
    let Some((shape, cells)) = word.split_once(':') else { return false };
    let is_shape = matches!(shape.as_bytes(), [b'2'..=b'9', b'x', b'1'..=b'9', ..] | [b'4'..=b'9', b'j', ..]);
    // A killer has no givens, so they are just `zzzc`.
    let is_long = cells.len() >= 8 || cells.starts_with('z');
    is_shape && shape.len() <= 6 && is_long && !cells.chars().all(is_cell)
}

pub fn read(address: &LinkAddress) -> Option<LinkPuzzles> {
    let id = address.whole.rsplit('#').next().filter(|id| is_id(id))?;
    let (shape, cells) = id.split_once(':')?;
    Some(refuse_other_shapes(shape).and_then(|()| read_cells(cells)))
}

/// The sides of a box, and then a letter for each further rule.
fn refuse_other_shapes(shape: &str) -> Result<(), Fault> {
    match shape.as_bytes() {
        _ if shape.contains('j') => Err(Fault::Variant(VariantSign::IrregularRegions)),
        _ if shape.contains('k') => Err(Fault::Variant(VariantSign::Cages)),
        [_, _, _, b'x', ..] => Err(Fault::Variant(VariantSign::Diagonals)),
        b"3x3" => Ok(()),
        b"9x1" => Err(Fault::Variant(VariantSign::NoBoxes)),
        &[width, _, height] => Err(Fault::Size(usize::from((width - b'0') * (height - b'0')))),
        _ => Err(DAMAGED),
    }
}

/// A letter is a run of 1 to 26 blanks, and `_` parts two digits.
fn read_cells(code: &str) -> LinkPuzzles {
    let mut cells = String::new();
    for byte in code.trim_end_matches(['.', '!', '?']).bytes().take(MAX_CELLS) {
        match byte {
            b'a'..=b'z' => cells.extend(iter::repeat_n('.', usize::from(byte - b'a') + 1)),
            b'1'..=b'9' => cells.push(byte.into()),
            b'_' => {}
            _ => return Err(DAMAGED),
        }
    }
    board_of_chars(&cells).map(one_puzzle)
}
