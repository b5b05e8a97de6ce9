//! Techniques that spot a pattern, a file for each family.

pub mod almost_locked;
pub mod chains;
pub mod colors;
pub mod exclusion;
pub mod fish;
pub mod intersections;
pub mod links;
mod search;
pub mod single_digit;
pub mod singles;
pub mod subsets;
pub mod sue_de_coq;
#[cfg(test)]
pub mod tests;
pub mod uniqueness;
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
    /// Two cells with the same two candidates, which cannot both hold `link` without emptying the house of
    /// it.
    WWing {
        cells: CellSet,
        link: Digit,
        house: House,
    },
    Chain(links::Chain),
    RemotePair(links::Chain),
    Colors(Digit, colors::Coloring),
    Deadly(uniqueness::Deadly, uniqueness::Escape),
    /// The corners of a rectangle that is partly filled in.
    Avoidable(CellSet),
    Sets(almost_locked::SetChain),
    Blossom(almost_locked::Blossom),
    SueDeCoq(sue_de_coq::SueDeCoq),
    Exclusion(exclusion::Exclusion),
}
