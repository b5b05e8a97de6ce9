//! Singles, intersections and subsets.

use super::Teller;
use crate::explain::explanation::Role;
use crate::explain::phrases::{all_of, number, one_of};
use crate::grid::{Candidate, CellSet, Digit, House};
use crate::logic::patterns::intersections::Intersection;
use crate::logic::patterns::subsets::Subset;

impl Teller<'_> {
    pub fn full_house(&mut self, house: House) {
        let Candidate { cell, digit } = self.placement();
        self.say(format!(
            "The only empty cell in {house} is {cell}, and the only digit missing there is {digit}."
        ));
        self.drawing().houses.insert(house);
    }

    pub fn hidden_single(&mut self, house: House) {
        let Candidate { cell, digit } = self.placement();
        self.say(format!("The digit {digit} has to go somewhere in {house}."));
        self.drawing().houses.insert(house);
        let others = house.cells().without(cell) - self.grid.filled();
        let (blockers, unblocked) = self.cross_hatch(digit, others);
        let blocked = if unblocked.is_empty() {
            "every other empty cell".to_owned()
        } else {
            all_of(others - unblocked)
        };
        match blockers.len() {
            0 => {}
            1 => self.say(format!("The {digit} in {} keeps it out of {blocked}.", all_of(blockers))),
            _ => self.say(format!("The {digit}s in {} keep it out of {blocked}.", all_of(blockers))),
        }
        if !unblocked.is_empty() {
            self.say(format!("It was removed from {} earlier.", all_of(unblocked)));
        }
    }

    /// Draws a few placed digits that keep the digit out of these cells. Returns them, and the cells that
    /// they miss.
    fn cross_hatch(&mut self, digit: Digit, mut cells: CellSet) -> (CellSet, CellSet) {
        let mut blockers = CellSet::EMPTY;
        let placed = self.grid.cells_with(digit);
        loop {
            let beams = placed.iter().flat_map(|cell| cell.houses().map(|house| (cell, house)));
            let widest = beams.max_by_key(|(_, house)| (cells & house.cells()).len());
            let Some((blocker, house)) = widest.filter(|(_, house)| cells.intersects(house.cells())) else {
                self.drawing().cells |= blockers;
                return (blockers, cells);
            };
            blockers.insert(blocker);
            cells -= house.cells();
            self.drawing().cover_houses.insert(house);
        }
    }

    pub fn naked_single(&mut self) {
        let Candidate { cell, digit } = self.placement();
        let mut rest = !self.candidates.at(cell);
        let mut holdings = Vec::new();
        for house in cell.houses() {
            let holders =
                house.cells().filter(|peer| self.grid[peer].is_some_and(|held| rest.contains(held)));
            if !holders.is_empty() {
                holdings.push(format!(
                    "its {} has {}",
                    house.kind().name(),
                    all_of(self.grid.digits_in(holders))
                ));
                rest -= self.grid.digits_in(holders);
                self.drawing().houses.insert(house);
                self.drawing().cells |= holders;
            }
        }
        if !rest.is_empty() {
            holdings.push(format!("earlier steps removed {}", all_of(rest)));
        }
        self.say(format!("Every digit but {digit} is ruled out of {cell}: {}.", holdings.join("; ")));
    }

    pub fn intersection(&mut self, Intersection { digit, base, cover }: Intersection) {
        let places = self.candidates.places(digit, base);
        self.say(format!(
            "In {base}, {digit} can only go in {}. Whichever it is, that is also the {digit} of {cover}, \
             and no other cell of {cover} can hold one.",
            one_of(places)
        ));
        self.drawing().houses.insert(base);
        self.drawing().cover_houses.insert(cover);
        self.ring_digit(places, digit, Role::Pattern);
    }

    pub fn direct_intersection(&mut self, intersection: Intersection, house: House) {
        self.intersection(intersection);
        self.last_place(house, intersection.cover.cells());
    }

    pub fn naked_subset(&mut self, Subset { cells, digits, .. }: Subset) {
        let size = number(cells.len());
        self.say(format!(
            "The cells {} can only hold {}. That is {size} digits for {size} cells, so they use them all up, \
             and no other cell of {} can hold any of them.",
            all_of(cells),
            one_of(digits),
            one_of(cells.common_houses()),
        ));
        self.drawing().houses |= cells.common_houses();
        self.drawing().cells = cells;
        self.ring(cells, digits, Role::Pattern);
    }

    pub fn hidden_subset(&mut self, Subset { house, cells, digits }: Subset) {
        let size = number(cells.len());
        self.say(format!(
            "In {house}, the digits {} can only go in {}. That is {size} cells for {size} digits, \
             so those cells have no room for anything else.",
            all_of(digits),
            all_of(cells),
        ));
        self.drawing().houses.insert(house);
        self.drawing().cells = cells;
        self.ring(cells, digits, Role::Pattern);
    }

    pub fn direct_subset(&mut self, subset: Subset) {
        self.hidden_subset(subset);
        self.last_place(subset.house, subset.cells);
    }

    /// The end of a direct step: the placed digit is shut out of its other places in the house.
    fn last_place(&mut self, house: House, closed: CellSet) {
        let digit = self.placement().digit;
        let lost = self.candidates.places(digit, house) & closed;
        self.say(format!("That keeps {digit} out of {}, and leaves it one place in {house}.", all_of(lost)));
        self.drawing().houses.insert(house);
        self.ring_digit(lost, digit, Role::Eliminated);
    }
}
