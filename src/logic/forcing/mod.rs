//! Forcing chains: suppose a candidate true or false, and follow what that forces.
//!
//! There are two searches. `links` finds static chains over a position's fixed links, and `trail` records
//! dynamic ones, in which each elimination counts toward the next single. `chains`, `dynamic` and `nested`
//! make steps of them.

mod chains;
mod choice;
mod dynamic;
mod links;
mod locks;
mod nested;
mod proof;
mod sets;
mod shortlist;
#[cfg(test)]
pub mod tests;
mod trail;

pub use chains::{cell_and_region_chains, cell_chains, region_chains, single_chains};
pub use choice::{Choice, Options};
pub use dynamic::{dynamic_chains, nishio};
pub use nested::nested_chains;
pub use proof::{Branch, Fact, Inference, Lemma, Lock, Proof, Reason};
