//! Patterns in words and pictures, a file for each group of families.

mod basics;
mod chains;
mod pointer;
mod sets;
mod shapes;
#[cfg(test)]
mod tests;
mod uniqueness;

pub use pointer::pointer;

use super::phrases::{all_of, by_cell};
use crate::explain::explanation::{Drawing, Link, Passage, Role};
use crate::grid::{Candidate, Candidates, CellSet, Digit, DigitSet, Grid};
use crate::logic::patterns::Pattern;
use crate::logic::{Position, Step};

/// Follows the first use of the word, for a reader who has not met it.
const SEEING: &str = " (Cells see each other if they share a row, column or box.)";

pub fn reasoning(pattern: &Pattern, step: &Step, position: &Position) -> Passage {
    let mut teller =
        Teller { step, grid: &position.grid, candidates: &position.candidates, passage: Passage::default() };
    match *pattern {
        Pattern::FullHouse(house) => teller.full_house(house),
        Pattern::HiddenSingle(house) => teller.hidden_single(house),
        Pattern::NakedSingle => teller.naked_single(),
        Pattern::Intersection(intersection) => teller.intersection(intersection),
        Pattern::DirectIntersection(intersection, house) => teller.direct_intersection(intersection, house),
        Pattern::NakedSubset(subset) => teller.naked_subset(subset),
        Pattern::HiddenSubset(subset) => teller.hidden_subset(subset),
        Pattern::DirectSubset(subset) => teller.direct_subset(subset),
        Pattern::Fish(fish) => teller.fish(fish),
        Pattern::Wing { pivot, pincers, digit } => teller.wing(pivot, pincers, digit),
        Pattern::WWing { cells, link, house } => teller.w_wing(cells, link, house),
        Pattern::Chain(ref chain) => teller.chain(chain),
        Pattern::RemotePair(ref chain) => teller.remote_pair(chain),
        Pattern::Colors(digit, coloring) => teller.colors(digit, coloring),
        Pattern::Deadly(ref deadly, escape) => teller.deadly(deadly, escape),
        Pattern::Avoidable(corners) => teller.avoidable(corners),
        Pattern::Sets(ref chain) => teller.set_chain(chain),
        Pattern::Blossom(ref blossom) => teller.blossom(blossom),
        Pattern::SueDeCoq(sue_de_coq) => teller.sue_de_coq(sue_de_coq),
        Pattern::Exclusion(exclusion) => teller.exclusion(exclusion),
    }
    teller.conclude()
}

/// Builds up a step's reasoning, a sentence and a stroke at a time.
struct Teller<'a> {
    step: &'a Step,
    grid: &'a Grid,
    candidates: &'a Candidates,
    passage: Passage,
}

impl Teller<'_> {
    fn say(&mut self, sentences: impl Into<String>) {
        let (text, sentences) = (&mut self.passage.text, sentences.into());
        *text += &sentences;
        if sentences.contains(" see") && !text.contains(SEEING) {
            *text += SEEING;
        }
        text.push(' ');
    }

    /// Adds a part, which shows all that has been drawn so far.
    fn part(&mut self, text: String) {
        self.passage.parts.push(Passage { text, drawing: self.passage.drawing.clone(), parts: Vec::new() });
    }

    fn drawing(&mut self) -> &mut Drawing {
        &mut self.passage.drawing
    }

    fn ring(&mut self, cells: CellSet, digits: DigitSet, role: Role) {
        let ringed = self.candidates.among(cells, digits);
        self.drawing().candidates.extend(ringed.into_iter().map(|candidate| (candidate, role)));
    }

    fn ring_digit(&mut self, cells: CellSet, digit: Digit, role: Role) {
        self.ring(cells, DigitSet::of(digit), role);
    }

    /// An arrow between two digits' places in two sets of cells, where they come closest.
    fn arrow(&mut self, from: (CellSet, Digit), to: (CellSet, Digit), strong: bool) {
        let [starts, ends] = [from, to].map(|(cells, digit)| self.candidates.of_digit(digit, cells));
        let arrows = starts.iter().flat_map(|&from| ends.iter().map(move |&to| Link { from, to, strong }));
        let shortest = arrows.min_by_key(|Link { from, to, .. }| {
            from.cell.row_index().abs_diff(to.cell.row_index())
                + from.cell.column_index().abs_diff(to.cell.column_index())
        });
        self.drawing().links.extend(shortest);
    }

    /// The one placement of a step that places a digit.
    fn placement(&self) -> Candidate {
        self.step.placements[0]
    }

    fn eliminated_digits(&self) -> DigitSet {
        self.step.eliminations.iter().map(|candidate| candidate.digit).collect()
    }

    fn conclude(mut self) -> Passage {
        let Step { placements, eliminations, .. } = self.step;
        let conclusion = match placements.is_empty() {
            true => format!("So remove {}.", by_cell(eliminations, "from")),
            false => {
                format!("So {}.", all_of(placements.iter().map(|it| format!("{} is {}", it.cell, it.digit))))
            }
        };
        let marks = &mut self.passage.drawing.candidates;
        marks.extend(eliminations.iter().map(|&candidate| (candidate, Role::Eliminated)));
        marks.extend(placements.iter().map(|&candidate| (candidate, Role::Placed)));
        if let Some(last) = self.passage.parts.pop() {
            self.part(format!("{} {conclusion}", last.text));
        }
        self.passage.text += &conclusion;
        self.passage
    }
}
