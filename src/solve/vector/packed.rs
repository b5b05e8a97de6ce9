//! 128-bit vectors: WebAssembly's, SSE2 or NEON, and plain integers elsewhere.
//!
//! Nine 16-bit lanes do not fit, so a 32-bit lane holds a band, with a carry bit `c` above each set:
//!
//! ```text
//!   lane 0   . . c [box 2] c [box 1] c [box 0]
//!   lane 1   . . c [box 5] c [box 4] c [box 3]
//!   lane 2   . . c [box 8] c [box 7] c [box 6]
//!   lane 3   zero
//! ```

use std::ops::{Add, BitAnd, BitOr};

use wide::u32x4;

use super::{Boxes, CARRY, FULL};

#[derive(Clone, Copy)]
pub struct Packed(u32x4);

/// It has no loop, so that constants fold even in a build for size.
#[inline(always)]
const fn pack([a, b, c, d, e, f, g, h, i]: [u16; 9]) -> u32x4 {
    u32x4::new([band(a, b, c), band(d, e, f), band(g, h, i), 0])
}

#[inline(always)]
const fn band(left: u16, middle: u16, right: u16) -> u32 {
    left as u32 | (middle as u32) << 10 | (right as u32) << 20
}

static ONLY: [u32x4; 9] = each_only!(pack);

impl Packed {
    /// `FULL` in the boxes whose carry bit is set.
    #[inline(always)]
    fn carried(self) -> Self {
        let Self(carries) = self & Self::splat(CARRY);
        Self(carries - (carries >> 9))
    }
}

impl Boxes for Packed {
    #[inline(always)]
    fn new(sets: [u16; 9]) -> Self {
        Self(pack(sets))
    }

    #[inline(always)]
    fn sets(self) -> [u16; 9] {
        let lanes = self.0.to_array();
        std::array::from_fn(|index| (lanes[index / 3] >> (index % 3 * 10)) as u16 & (CARRY | FULL))
    }

    #[inline(always)]
    fn only(index: usize) -> Self {
        Self(ONLY[index])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        let is_greater = (self + Self::splat(FULL).without(other)).carried();
        (self & is_greater) | other.without(is_greater)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.cmp_eq(u32x4::splat(0)).all()
    }

    #[inline(always)]
    fn vacant(self) -> Self {
        Self(Self::splat(CARRY).0 - self.0).carried()
    }

    #[inline(always)]
    fn beside(self) -> [Self; 2] {
        [Self(self.0 >> 10 | self.0 << 20), Self(self.0 >> 20 | self.0 << 10)]
    }

    #[inline(always)]
    fn above_and_below(self) -> [Self; 2] {
        let [top, middle, bottom, zero] = self.0.to_array();
        [Self(u32x4::new([middle, bottom, top, zero])), Self(u32x4::new([bottom, top, middle, zero]))]
    }
}

operators!(Packed, |a, b| a & b, a | b, a + b);
