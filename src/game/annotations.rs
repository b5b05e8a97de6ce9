//! Colors on single candidates, and links between candidates.

use super::Board;
use crate::grid::Markup;
use crate::puzzle::{CoordSet, Possibility};

pub type Annotation = Markup<Possibility>;

impl Annotation {
    pub fn cells(self) -> CoordSet {
        let [one, other] = self.ends();
        CoordSet::of(one.coord).with(other.coord)
    }
}

impl Board {
    /// All of them, in order, with those whose marks a digit has covered or displaced for now.
    pub fn annotations(&self) -> &[Annotation] {
        &self.annotations
    }

    /// Those whose marks can be seen.
    pub fn shown_annotations(&self) -> Vec<Annotation> {
        let is_shown =
            |annotation: &Annotation| annotation.ends().into_iter().all(|end| self.shows_mark(end));
        self.annotations.iter().copied().filter(is_shown).collect()
    }

    pub fn shows_mark(&self, Possibility { coord, symbol }: Possibility) -> bool {
        self.symbol(coord).is_none() && self.marks(coord).contains(symbol)
    }

    pub fn has_annotation(&self, annotation: Annotation) -> bool {
        self.annotations.binary_search(&annotation).is_ok()
    }

    /// Adds or removes just this one.
    pub fn set_annotation(&mut self, annotation: Annotation, is_there: bool) {
        match (self.annotations.binary_search(&annotation), is_there) {
            (Err(place), true) => self.annotations.insert(place, annotation),
            (Ok(place), false) => _ = self.annotations.remove(place),
            _ => {}
        }
    }

    /// Draws it in place of any other there: a candidate has one color, and two candidates have one link.
    pub(super) fn annotate(&mut self, annotation: Annotation) {
        self.annotations.retain(|other| other.ends() != annotation.ends());
        self.set_annotation(annotation, true);
    }

    /// Draws them all, unless all are there; then takes them out.
    pub(super) fn toggle_annotations(&mut self, annotations: &[Annotation]) {
        let are_there = annotations.iter().all(|&annotation| self.has_annotation(annotation));
        for &annotation in annotations {
            if are_there { self.set_annotation(annotation, false) } else { self.annotate(annotation) }
        }
    }
}
