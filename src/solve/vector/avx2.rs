//! 256-bit vectors, with a 16-bit lane for each box and 64 bits for each band:
//!
//! ```text
//!   lane   0 1 2 3   4 5 6 7   8 9 10 11   12 13 14 15
//!   box    0 1 2 .   3 4 5 .   6 7  8  .    .  .  .  .      (the lanes marked . are zero)
//! ```

// SAFETY, for the whole file: the intrinsics need only that the processor has AVX2. `Avx2` is private, and
// the one way to code that uses it is `try_run`, which checks first. Any bits are valid lanes and vectors.
#![allow(unsafe_code, reason = "vector intrinsics")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr};

use super::{Boxes, FULL, VectorTask};

/// Does the work, or hands it back where the processor lacks the instructions.
pub fn try_run<T: VectorTask>(task: T) -> Result<T::Output, T> {
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn run<T: VectorTask>(task: T) -> T::Output {
        task.run::<Avx2>()
    }
    let is_able = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt");
    if is_able { Ok(unsafe { run(task) }) } else { Err(task) }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

#[inline(always)]
const fn pack([a, b, c, d, e, f, g, h, i]: [u16; 9]) -> __m256i {
    unsafe { transmute([a, b, c, 0, d, e, f, 0, g, h, i, 0, 0, 0, 0, 0]) }
}

static ONLY: [__m256i; 9] = each_only!(pack);

/// Shuffles of four items that turn the first three one way and the other.
const TURN: i32 = 0b11_00_10_01;
const TURN_BACK: i32 = 0b11_01_00_10;

impl Boxes for Avx2 {
    #[inline(always)]
    fn new(sets: [u16; 9]) -> Self {
        Self(pack(sets))
    }

    #[inline(always)]
    fn sets(self) -> [u16; 9] {
        let [a, b, c, _, d, e, f, _, g, h, i, ..]: [u16; 16] = unsafe { transmute(self.0) };
        [a, b, c, d, e, f, g, h, i]
    }

    #[inline(always)]
    fn only(index: usize) -> Self {
        Self(ONLY[index])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(unsafe { _mm256_max_epu16(self.0, other.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn vacant(self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn beside(self) -> [Self; 2] {
        unsafe {
            [
                Self(_mm256_shufflehi_epi16::<TURN>(_mm256_shufflelo_epi16::<TURN>(self.0))),
                Self(_mm256_shufflehi_epi16::<TURN_BACK>(_mm256_shufflelo_epi16::<TURN_BACK>(self.0))),
            ]
        }
    }

    #[inline(always)]
    fn above_and_below(self) -> [Self; 2] {
        unsafe {
            [
                Self(_mm256_permute4x64_epi64::<TURN>(self.0)),
                Self(_mm256_permute4x64_epi64::<TURN_BACK>(self.0)),
            ]
        }
    }
}

operators!(Avx2, |a, b| unsafe { _mm256_and_si256(a, b) }, unsafe { _mm256_or_si256(a, b) }, unsafe {
    _mm256_add_epi16(a, b)
});
