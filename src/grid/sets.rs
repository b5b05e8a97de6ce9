//! Bit sets of digits, cells and houses: `|` is union, `&` intersection, `-` difference, `!` complement.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

use super::{Cell, Digit, House, HouseKind};

macro_rules! bit_set {
    ($set:ident, $iter:ident, $item:ident, $bits:ty, $size:literal) => {
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        #[allow(dead_code, reason = "the sets share one interface")]
        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            pub const fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            /// Bit `n` stands for the item with index `n`; higher bits are dropped.
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            pub const fn bits(self) -> $bits {
                self.0
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 == 1
            }

            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub const fn is_subset_of(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            pub const fn with(self, item: $item) -> Self {
                self.union(Self::of(item))
            }

            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !Self::of(item).0)
            }

            pub fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            pub fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            pub fn first(self) -> Option<$item> {
                self.iter().next()
            }

            /// The item of a set that has exactly one.
            pub fn only(self) -> Option<$item> {
                if self.0.is_power_of_two() { self.first() } else { None }
            }

            pub fn iter(self) -> $iter {
                $iter(self.0)
            }

            pub fn filter(self, mut keep: impl FnMut($item) -> bool) -> Self {
                self.iter().filter(|&item| keep(item)).collect()
            }

            /// Every subset with `size` items, where `size` is at least 1.
            pub fn subsets(self, size: usize) -> impl Iterator<Item = Self> {
                let top_up = move |chosen: Self| self.iter().take(size - chosen.len()).fold(chosen, Self::with);
                std::iter::successors((self.len() >= size).then(|| top_up(Self::EMPTY)), move |chosen| {
                    // Adding the lowest bit carries through the lowest run of chosen items, across the gaps.
                    let carried = (chosen.0 | !self.0).wrapping_add(chosen.0 & chosen.0.wrapping_neg()) & self.0;
                    (carried != 0).then(|| top_up(Self(carried)))
                })
            }
        }

        #[derive(Clone)]
        pub struct $iter($bits);

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                if self.0 == 0 {
                    return None;
                }
                let index = self.0.trailing_zeros();
                self.0 &= self.0 - 1;
                Some($item::from_index(index as usize))
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        /// The union of the sets.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, Self::union)
            }
        }

        bit_set!(@operator $set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

        impl BitXor for $set {
            type Output = Self;

            fn bitxor(self, other: Self) -> Self {
                Self(self.0 ^ other.0)
            }
        }

        impl Not for $set {
            type Output = Self;

            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
    (@operator $set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for $set {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for $set {
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

pub(crate) use bit_set;

bit_set!(DigitSet, Digits, Digit, u16, 9);
bit_set!(CellSet, Cells, Cell, u128, 81);
bit_set!(HouseSet, Houses, House, u32, 27);

impl CellSet {
    /// The cells that are in at least one of the sets, and those that are in at least two.
    #[inline]
    pub fn once_and_twice(sets: impl IntoIterator<Item = Self>) -> (Self, Self) {
        let (mut once, mut twice) = (Self::EMPTY, Self::EMPTY);
        for cells in sets {
            twice |= once & cells;
            once |= cells;
        }
        (once, twice)
    }

    /// The cells that see every one of these.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }

    /// The cells that see any of these.
    pub fn seen(self) -> Self {
        self.iter().map(Cell::peers).collect()
    }

    /// The houses of this kind that hold any of these cells.
    pub fn houses(self, kind: HouseKind) -> HouseSet {
        self.iter().map(|cell| cell.house(kind)).collect()
    }

    /// The houses that hold every one of these cells.
    pub fn common_houses(self) -> HouseSet {
        let Some(first) = self.first() else { return HouseSet::EMPTY };
        first.houses().into_iter().filter(|house| self.is_subset_of(house.cells())).collect()
    }
}

impl HouseSet {
    pub fn cells(self) -> CellSet {
        self.iter().map(House::cells).collect()
    }
}
