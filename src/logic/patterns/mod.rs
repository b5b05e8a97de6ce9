//! Techniques that spot a pattern, a file for each family.

pub mod fish;
pub mod intersections;
mod search;
pub mod singles;
pub mod subsets;
pub mod wings;

pub use search::Search;

use crate::grid::{Cell, CellSet, Digit, House};

/// What a finder saw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The house's last empty cell.
    FullHouse(House),
    /// The digit's last place in the house.
    HiddenSingle(House),
    /// The cell's last candidate.
    NakedSingle,
    Intersection(intersections::Intersection),
    /// An intersection that leaves its digit one place in the house.
    DirectIntersection(intersections::Intersection, House),
    NakedSubset(subsets::Subset),
    HiddenSubset(subsets::Subset),
    /// A hidden subset that leaves another digit one place in its house.
    DirectSubset(subsets::Subset),
    Fish(fish::Fish),
    /// Whatever the pivot holds, one of the three cells holds the digit.
    Wing {
        pivot: Cell,
        pincers: [Cell; 2],
        digit: Digit,
    },
    /// Two cells with the same two candidates, which cannot both hold `link` without emptying the house of it.
    WWing {
        cells: CellSet,
        link: Digit,
        house: House,
    },
}
