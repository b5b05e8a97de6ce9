//! Deadly patterns, and the ways out of them.

use super::Teller;
use crate::explain::explanation::Role;
use crate::explain::phrases::{all_of, by_cell, number, one_of};
use crate::grid::{CellSet, DigitSet, HouseKind};
use crate::logic::Technique;
use crate::logic::patterns::subsets::Subset;
use crate::logic::patterns::uniqueness::{Deadly, Escape};

const ONE_SOLUTION: &str =
    "the two digits could be swapped among them, and the puzzle would have a second solution";

impl Teller<'_> {
    pub fn deadly(&mut self, deadly: &Deadly, escape: Escape) {
        let shown = if self.step.technique == Technique::Bug { deadly.guarded_cells() } else { deadly.cells };
        let digits: DigitSet =
            deadly.core(self.candidates, shown).iter().map(|candidate| candidate.digit).collect();
        self.say(match self.step.technique {
            Technique::Bug => format!(
                "Without the extra {}, every empty cell would have two candidates, and every candidate two \
                 places in its row, column and box. A grid like that has two solutions or none, and this \
                 puzzle has exactly one.",
                by_cell(&deadly.guards, "in"),
            ),
            _ => format!("If {} held only {}, {ONE_SOLUTION}.", all_of(shown), all_of(digits)),
        });
        self.drawing().cells = shown;
        self.ring(shown, DigitSet::ALL, Role::Pattern);
        self.drawing().candidates.extend(deadly.guards.iter().map(|&guard| (guard, Role::Special)));
        self.escape(deadly, escape, digits);
    }

    fn escape(&mut self, deadly: &Deadly, escape: Escape, digits: DigitSet) {
        let guarded = deadly.guarded_cells();
        let way_out =
            format!("The only way out is for {} to be {}", one_of(guarded), one_of(deadly.guard_digits()));
        let lines_of = |cells: CellSet| cells.houses(HouseKind::Row) | cells.houses(HouseKind::Column);
        match escape {
            Escape::OneCell => self.say(way_out + "."),
            Escape::OneDigit => {
                self.say(format!("{way_out}. That rules it out of any cell that sees them all."))
            }
            Escape::Subset(Subset { house, cells, digits }) => {
                self.say(format!(
                    "{way_out}. That cell and {} are then {size} cells of {house} with only {size} digits, \
                     {}, and they use those digits up.",
                    all_of(cells),
                    all_of(digits),
                    size = number(digits.len()),
                ));
                self.drawing().houses.insert(house);
                self.ring(cells, digits, Role::Opposite);
            }
            Escape::Locked(digit, house) => {
                self.say(format!(
                    "{way_out}. But one of those two cells is {digit}, which has no other place in {house}. \
                     The other has to be the way out."
                ));
                self.drawing().houses.insert(house);
            }
            Escape::Crossed(digit) => {
                self.say(format!(
                    "In their rows and columns, {digit} has no other place, so it fills two opposite \
                     corners. If those were {}, the other two would be {}, and the swap would be possible.",
                    all_of(guarded),
                    all_of(digits.without(digit)),
                ));
                self.drawing().houses = lines_of(guarded);
            }
            Escape::Corner(digit, corner) => {
                let sides = deadly.cells & corner.peers();
                self.say(format!(
                    "Suppose {corner} is {other}. Then {} are both {digit}, which has no other place in that \
                     row or column. Then {} is {other}, and the swap is possible.",
                    all_of(sides),
                    all_of(deadly.cells.without(corner) - sides),
                    other = all_of(digits.without(digit)),
                ));
                self.drawing().houses = lines_of(CellSet::of(corner));
            }
        }
    }

    pub fn avoidable(&mut self, corners: CellSet) {
        let open = corners - self.grid.filled();
        let digits = self.grid.digits_in(corners);
        self.say(format!(
            "None of {} is a given. If they ended up holding only {}, {ONE_SOLUTION}.",
            all_of(corners),
            all_of(digits),
        ));
        self.drawing().cells = corners;
        if open.len() > 1 {
            let way_out = self.eliminated_digits();
            self.say(format!(
                "The only way out is for {} to be {}. That rules it out of any cell that sees both.",
                one_of(open),
                one_of(way_out),
            ));
            self.ring(open, digits, Role::Pattern);
            self.ring(open, way_out, Role::Special);
        }
    }
}
