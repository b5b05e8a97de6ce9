//! A point inside a proof, and what is known there.

use crate::grid::Candidate;
use crate::logic::forcing::{Fact, Inference, Options, Reason};

/// A branch up to one of its inferences, inside the branches that it is nested in.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    /// The candidates from before any supposition.
    pub start: &'a Options,
    known: &'a [Inference],
    outer: Option<&'a Scope<'a>>,
}

impl<'a> Scope<'a> {
    pub fn new(start: &'a Options) -> Self {
        Self { start, known: &[], outer: None }
    }

    /// The point inside this one where `known` has been inferred.
    pub fn enter(&'a self, known: &'a [Inference]) -> Self {
        Self { start: self.start, known, outer: Some(self) }
    }

    /// The innermost come first.
    pub fn inferences(&self) -> impl Iterator<Item = &Inference> {
        std::iter::successors(Some(self), |scope| scope.outer).flat_map(|scope| scope.known)
    }

    /// What is being supposed here, from the outermost branch in.
    pub fn suppositions(&self) -> Vec<Fact> {
        let mut facts = self.outer.map_or_else(Vec::new, Scope::suppositions);
        facts.extend(self.known.first().map(|supposed| supposed.fact));
        facts
    }

    /// The branch's link before the latest. Plain eliminations are no links of their own.
    pub fn previous(&self) -> Option<&Inference> {
        self.known.iter().rev().skip(1).find(|known| !matches!(known.reason, Reason::RuledOut(_)))
    }

    /// Whether a link before the latest had the same reason.
    pub fn has_told(&self, reason: Reason) -> bool {
        self.inferences().filter(|known| known.reason == reason).nth(1).is_some()
    }

    pub fn why_false(&self, candidate: Candidate) -> Option<Reason> {
        self.inferences().find(|known| known.fact == Fact::falsehood(candidate)).map(|known| known.reason)
    }
}
