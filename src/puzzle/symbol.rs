use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::coord::{Coord, MAX_SIZE};
use crate::grid::{bit_set, serialize_as};

/// A digit on a board of any size: 1 to 9, and then A to G.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(NonZeroU8);

impl Symbol {
    /// The symbol with this value, if it is from 1 to `MAX_SIZE`.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= MAX_SIZE => Some(Self(value)),
            _ => None,
        }
    }

    pub const fn get(self) -> u8 {
        self.0.get()
    }

    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < MAX_SIZE as usize);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    pub const fn to_char(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.to_char())
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set!(SymbolSet, Symbols, Symbol, u32, 16);

impl SymbolSet {
    /// The symbols from 1 to `last`.
    pub const fn up_to(last: u8) -> Self {
        Self::from_bits((1 << last) - 1)
    }
}

serialize_as!(Symbol, u8, |symbol| symbol.get(), Symbol::new);
serialize_as!(SymbolSet, u32, |set| set.bits(), |bits| Some(SymbolSet::from_bits(bits)));

/// A symbol in a cell: a candidate, a placement or an elimination, on a board of any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Possibility {
    pub coord: Coord,
    pub symbol: Symbol,
}
