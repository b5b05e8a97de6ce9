//! Fish, wings and colors.

use super::Teller;
use crate::explain::explanation::Role;
use crate::explain::phrases::{all_of, lines, number, one_of};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::logic::patterns::colors::{Cluster, Coloring, conjugate_pairs};
use crate::logic::patterns::fish::Fish;

impl Teller<'_> {
    pub fn fish(&mut self, Fish { digit, base, cover, fins }: Fish) {
        let (bases, covers, size) = (lines(base), lines(cover), number(base.len()));
        if fins.is_empty() {
            self.say(format!(
                "In {bases}, {digit} can only go in {covers}. Each of those {size} lines needs its {digit} \
                 in a different {}, which uses them all up: the rest of {covers} can have none.",
                cover.first().map_or("", |line| line.kind().name()),
            ));
        } else {
            self.say(format!(
                "In {bases}, {digit} can only go in {covers}, or in the fin: {}. If the fin has no {digit}, \
                 those {size} lines use up the {digit}s of {covers}. If it has one, that uses up the {digit} \
                 of its box. Other cells of {covers} in that box lose it either way.",
                all_of(fins),
            ));
        }
        self.drawing().houses = base;
        self.drawing().cover_houses = cover;
        self.ring_digit(base.cells(), digit, Role::Pattern);
        self.ring_digit(fins, digit, Role::Special);
    }

    pub fn wing(&mut self, pivot: Cell, pincers: [Cell; 2], digit: Digit) {
        let options = self.candidates.at(pivot);
        self.say(format!("The cell {pivot} is {}.", one_of(options)));
        for pincer in pincers {
            for link in self.candidates.at(pincer).without(digit) {
                self.say(format!("If it is {link}, then {pincer} cannot be {link}, and must be {digit}."));
                self.arrow((CellSet::of(pivot), link), (CellSet::of(pincer), link), false);
            }
        }
        let cells = CellSet::of(pivot) | pincers.into_iter().collect();
        let holders = cells & self.candidates.cells_with(digit);
        let all = if holders.len() == 2 { "both" } else { "all three" };
        self.say(format!(
            "In every case {} is {digit}, and no cell that sees {all} can be {digit}.",
            one_of(holders)
        ));
        self.drawing().cells = cells;
        self.ring(cells, DigitSet::ALL, Role::Opposite);
        self.ring_digit(cells, digit, Role::Pattern);
    }

    pub fn w_wing(&mut self, cells: CellSet, link: Digit, house: House) {
        let (places, digit) =
            (self.candidates.places(link, house), self.candidates.digits_in(cells).without(link));
        self.say(format!(
            "Both {} are {link} or {other}. If both were {link}, they would rule it out of {}, its only \
             places in {house}. At least one of them is therefore {other}, and no cell that sees both can be \
             {other}.",
            all_of(cells),
            all_of(places),
            other = all_of(digit),
        ));
        self.drawing().houses.insert(house);
        self.drawing().cells = cells;
        self.ring(cells, digit, Role::Pattern);
        self.ring_digit(cells, link, Role::Opposite);
        self.ring_digit(places, link, Role::Special);
        for cell in cells {
            self.arrow((CellSet::of(cell), link), (places & cell.peers(), link), false);
        }
    }

    pub fn colors(&mut self, digit: Digit, coloring: Coloring) {
        self.say(format!(
            "Where {digit} has only two places in a row, column or box, exactly one of them holds it. \
             Following such pairs sorts cells into two teams."
        ));
        match coloring {
            Coloring::Trap(cluster) => {
                self.teams(digit, cluster, ['A', 'B']);
                self.say(format!("A cell that sees a cell of each team cannot be {digit}."));
            }
            Coloring::Wrap(cluster @ [a, _]) => {
                self.teams(digit, cluster, ['A', 'B']);
                let meeting = self.meeting(digit, a, a);
                self.say(format!("But {meeting}, so team A cannot be the one."));
            }
            Coloring::Bridge(first, second) => {
                self.two_clusters(digit, first, second);
                let meeting = self.meeting(digit, first[0], second[0]);
                self.say(format!(
                    "Teams A and C cannot both hold {digit}, since {meeting}. Then B or D does, \
                     and a cell that sees a cell of each cannot."
                ));
            }
            Coloring::Squeeze(first, second) => {
                self.two_clusters(digit, first, second);
                let [c, d] = second.map(|team| self.meeting(digit, first[0], team));
                self.say(format!("Team A would rule out both C and D, since {c}, and {d}."));
            }
        }
    }

    fn two_clusters(&mut self, digit: Digit, first: Cluster, second: Cluster) {
        self.teams(digit, first, ['A', 'B']);
        self.say("Other pairs give two more teams.");
        self.teams(digit, second, ['C', 'D']);
        // The outline tells the second cluster from the first.
        self.drawing().cells = second[0] | second[1];
    }

    fn teams(&mut self, digit: Digit, [a, b]: Cluster, [first, second]: [char; 2]) {
        self.say(format!(
            "Either all of team {first} ({}) is {digit}, or all of team {second} ({}) is.",
            all_of(a),
            all_of(b)
        ));
        self.ring_digit(a, digit, Role::Opposite);
        self.ring_digit(b, digit, Role::Pattern);
        for pair in conjugate_pairs(self.candidates, digit) {
            self.arrow((pair & a, digit), (pair & b, digit), true);
        }
    }

    /// Draws two cells, one of each team, that see each other, and says where they meet.
    fn meeting(&mut self, digit: Digit, a: CellSet, b: CellSet) -> String {
        let from: CellSet = (a & b.seen()).iter().take(1).collect();
        let to: CellSet = (b & from.seen()).iter().take(1).collect();
        self.arrow((from, digit), (to, digit), false);
        format!("{} share {}", all_of(from | to), all_of((from | to).common_houses().first()))
    }
}
