//! What every pattern is explained with.

use crate::explain::lists::from_cells;
use crate::explain::passage::Passage;
use crate::game::{Arrow, Drawing, Role};
use crate::grid::{Candidate, Candidates, CellSet, Digit, DigitSet, Grid, House};
use crate::logic::{Position, Step};
use crate::text::{Message, msg};

/// Builds up a step's reasoning, a sentence and a stroke at a time.
pub struct PassageBuilder<'a> {
    pub step: &'a Step,
    pub grid: &'a Grid,
    pub candidates: &'a Candidates,
    pub drawing: Drawing,
    sentences: Vec<Message>,
    parts: Vec<Passage>,
    has_defined_seeing: bool,
}

impl<'a> PassageBuilder<'a> {
    pub fn new(step: &'a Step, position: &'a Position) -> Self {
        Self {
            step,
            grid: &position.grid,
            candidates: &position.candidates,
            drawing: Drawing::default(),
            sentences: Vec::new(),
            parts: Vec::new(),
            has_defined_seeing: false,
        }
    }

    /// The digit that a single or a direct step places. No other pattern has one.
    pub fn placement(&self) -> Candidate {
        self.step.placements[0]
    }

    pub fn eliminated_digits(&self) -> DigitSet {
        self.step.eliminations.iter().map(|candidate| candidate.digit).collect()
    }

    pub fn say(&mut self, text: Message) {
        self.sentences.push(text);
    }

    /// Adds a part, which shows all that has been drawn so far.
    pub fn add_part(&mut self, text: Message) {
        self.parts.push(Passage::new(text, self.drawing.clone()));
    }

    /// Says something that is also a part of its own.
    pub fn say_as_part(&mut self, text: Message) {
        self.say(text.clone());
        self.add_part(text);
    }

    /// Says every part so far.
    pub fn say_parts(&mut self) {
        self.sentences.extend(self.parts.iter().map(|part| part.text.clone()));
    }

    /// Call it after speaking of cells that see each other. The first time, it says what that means.
    pub fn define_seeing(&mut self) {
        if !self.has_defined_seeing {
            self.has_defined_seeing = true;
            self.say(msg!("step-seeing"));
        }
    }

    pub fn tint(&mut self, houses: impl IntoIterator<Item = House>) {
        self.drawing.tinted |= cells_of(houses).into();
    }

    pub fn cover(&mut self, houses: impl IntoIterator<Item = House>) {
        self.drawing.covered |= cells_of(houses).into();
    }

    pub fn outline(&mut self, cells: CellSet) {
        self.drawing.outlined |= cells.into();
    }

    pub fn mark(&mut self, candidates: &[Candidate], role: Role) {
        self.drawing.candidates.extend(candidates.iter().map(|&candidate| (candidate.into(), role)));
    }

    /// Marks those of the digits that are candidates in the cells.
    pub fn mark_digits(&mut self, cells: CellSet, digits: DigitSet, role: Role) {
        self.mark(&self.candidates.among(cells, digits), role);
    }

    pub fn mark_digit(&mut self, cells: CellSet, digit: Digit, role: Role) {
        self.mark_digits(cells, DigitSet::of(digit), role);
    }

    pub fn strong_arrow(&mut self, from: (CellSet, Digit), to: (CellSet, Digit)) {
        self.arrow(from, to, true);
    }

    pub fn weak_arrow(&mut self, from: (CellSet, Digit), to: (CellSet, Digit)) {
        self.arrow(from, to, false);
    }

    /// An arrow between two digits' places in two sets of cells, where they come closest.
    fn arrow(&mut self, from: (CellSet, Digit), to: (CellSet, Digit), strong: bool) {
        let [starts, ends] = [from, to].map(|(cells, digit)| self.candidates.of_digit(digit, cells));
        let pairs = starts.iter().flat_map(|&from| ends.iter().map(move |&to| (from, to)));
        let closest = pairs.min_by_key(|(from, to)| {
            from.cell.row_index().abs_diff(to.cell.row_index())
                + from.cell.column_index().abs_diff(to.cell.column_index())
        });
        if let Some((from, to)) = closest {
            self.drawing.arrows.push(Arrow { from: from.into(), to: to.into(), strong });
        }
    }

    /// Ends the reasoning, and its last part, with what the step changes.
    pub fn conclude(mut self) -> Passage {
        let Step { placements, eliminations, .. } = self.step;
        let conclusion = match placements.first() {
            Some(&Candidate { cell, digit }) => msg!("step-places", cell, digit),
            None => msg!("step-removes", eliminations = from_cells(eliminations)),
        };
        self.mark(eliminations, Role::Eliminated);
        self.mark(placements, Role::Placed);
        if let Some(last) = self.parts.pop() {
            self.add_part(Message::sentences([last.text, conclusion.clone()]));
        }
        self.say(conclusion);
        Passage { text: Message::sentences(self.sentences), drawing: self.drawing, parts: self.parts }
    }
}

fn cells_of(houses: impl IntoIterator<Item = House>) -> CellSet {
    houses.into_iter().map(House::cells).collect()
}
