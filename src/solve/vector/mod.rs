//! Vectors that hold a nine-bit set for each of the nine boxes. All of the solver's vector code is here.
//!
//! A board is nine such vectors, one for each place in a box, so one instruction treats every box at once:
//!
//! ```text
//!   the grid, by place         the vector for place 5
//!
//!   0 1 2 │ 0 1 2 │ 0 1 2
//!   3 4 5 │ 3 4 5 │ 3 4 5      r2c3  r2c6  r2c9      band 0
//!   6 7 8 │ 6 7 8 │ 6 7 8      r5c3  r5c6  r5c9      band 1
//!   ──────┼───────┼──────      r8c3  r8c6  r8c9      band 2
//!   0 1 2 │ 0 1 2 │ ...
//! ```

/// Gives a vector type `&`, `|` and `+`, from what each does to the vectors inside.
macro_rules! operators {
    ($type:ty, |$a:ident, $b:ident| $and:expr, $or:expr, $add:expr) => {
        operators!($type, BitAnd::bitand, $a, $b, $and);
        operators!($type, BitOr::bitor, $a, $b, $or);
        operators!($type, Add::add, $a, $b, $add);
    };
    ($type:ty, $operator:ident::$method:ident, $a:ident, $b:ident, $result:expr) => {
        impl $operator for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }
    };
}

/// The table behind `Boxes::only`, from a `const fn` that packs nine sets.
macro_rules! each_only {
    ($pack:ident) => {{
        let mut table = [$pack([0; 9]); 9];
        let mut index = 0;
        while index < 9 {
            let mut sets = [0; 9];
            sets[index] = FULL;
            table[index] = $pack(sets);
            index += 1;
        }
        table
    }};
}

#[cfg(target_arch = "x86_64")]
mod avx2;
mod packed;

use std::ops::{Add, BitAnd, BitOr};

pub use packed::Packed;

/// All nine bits of a set.
pub const FULL: u16 = 0x1ff;
/// The bit above a set, which takes the carry of a sum.
pub const CARRY: u16 = 0x200;

/// A set for each box, in reading order. `+` adds sets as numbers, and a sum must fit in ten bits.
///
/// Every method, and all code that computes with them, is `#[inline(always)]`: that is what
/// compiles it with the instructions of the processor that `run` finds.
pub trait Boxes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Add<Output = Self> {
    fn new(sets: [u16; 9]) -> Self;

    fn sets(self) -> [u16; 9];

    /// `FULL` in one box, and nothing in the others.
    fn only(index: usize) -> Self;

    fn without(self, other: Self) -> Self;

    /// The greater of each box's two sets, as numbers.
    fn max(self, other: Self) -> Self;

    fn is_zero(self) -> bool;

    /// A mask that keeps the boxes whose set is empty, and clears the others.
    fn vacant(self) -> Self;

    /// For each box, the sets of the two others in its band. Bits outside the sets are left to be masked.
    fn beside(self) -> [Self; 2];

    /// For each box, the sets of the two others in its stack.
    fn above_and_below(self) -> [Self; 2];

    #[inline(always)]
    fn splat(set: u16) -> Self {
        Self::new([set; 9])
    }

    /// Each set without its lowest member.
    #[inline(always)]
    fn rest(self) -> Self {
        self & (self + Self::splat(FULL))
    }

    /// The sets that have just one member, with the others emptied.
    #[inline(always)]
    fn singles(self) -> Self {
        self & self.rest().vacant()
    }
}

/// Work that any kind of vector can do.
pub trait VectorTask {
    type Output;

    fn run<B: Boxes>(self) -> Self::Output;
}

/// Does the work with the best vectors that this processor has.
pub fn run<T: VectorTask>(task: T) -> T::Output {
    #[cfg(target_arch = "x86_64")]
    let task = match avx2::try_run(task) {
        Ok(output) => return output,
        Err(task) => task,
    };
    task.run::<Packed>()
}
