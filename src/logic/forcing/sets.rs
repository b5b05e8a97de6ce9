//! Sets of candidates and of facts.

use std::array;
use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use super::Fact;
use crate::grid::{Candidate, CellSet, Digit};

/// For each digit, some cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    #[inline]
    pub fn from_fn(mut cells: impl FnMut(Digit) -> CellSet) -> Self {
        Self(array::from_fn(|index| cells(Digit::from_index(index))))
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn cells(&self) -> CellSet {
        self.0.into_iter().collect()
    }

    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::all().flat_map(move |digit| self[digit].iter().map(move |cell| Candidate::new(cell, digit)))
    }

    /// Every candidate that shares its cell with a different one of these.
    pub fn cell_mates(&self) -> Self {
        let (once, twice) = CellSet::once_and_twice(self.0);
        Self::from_fn(|digit| twice | (once - self[digit]))
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::default();
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

macro_rules! digit_by_digit {
    ($($operator:ident::$method:ident),*) => {$(
        impl $operator for CandidateSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|digit| self[digit].$method(other[digit]))
            }
        }
    )*};
}

digit_by_digit!(BitAnd::bitand, BitOr::bitor, Sub::sub);

/// Candidates known to be true, and candidates known to be false.
#[derive(Clone, Copy, Default)]
pub struct FactSet {
    pub truths: CandidateSet,
    pub falsehoods: CandidateSet,
}

impl FactSet {
    pub fn side(&mut self, holds: bool) -> &mut CandidateSet {
        if holds { &mut self.truths } else { &mut self.falsehoods }
    }

    pub fn contains(&self, fact: Fact) -> bool {
        let side = if fact.holds { &self.truths } else { &self.falsehoods };
        side.contains(fact.candidate)
    }

    pub fn union(self, other: Self) -> Self {
        Self { truths: self.truths | other.truths, falsehoods: self.falsehoods | other.falsehoods }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { truths: self.truths & other.truths, falsehoods: self.falsehoods & other.falsehoods }
    }

    pub fn is_empty(&self) -> bool {
        self.truths.is_empty() && self.falsehoods.is_empty()
    }

    pub fn iter(self) -> impl Iterator<Item = Fact> {
        self.truths.iter().map(Fact::truth).chain(self.falsehoods.iter().map(Fact::falsehood))
    }
}

impl FromIterator<Fact> for FactSet {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        let mut set = Self::default();
        facts.into_iter().for_each(|fact| set.side(fact.holds).insert(fact.candidate));
        set
    }
}
