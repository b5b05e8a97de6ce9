//! Chains, link by link.

use super::Teller;
use crate::explain::explanation::Role;
use crate::explain::phrases::{all_of, one_of};
use crate::grid::{Candidate, CellSet, HouseSet};
use crate::logic::patterns::links::{Chain, Node, StrongLink};

/// A longer chain keeps the reason for each link in its parts, and only lists the links in its text.
const TOLD_IN_FULL: usize = 3;

impl Teller<'_> {
    pub fn chain(&mut self, chain: &Chain) {
        self.walk(chain);
        if chain.links.len() <= TOLD_IN_FULL {
            self.say(self.passage.parts.iter().map(|part| &*part.text).collect::<Vec<_>>().join(" "));
        } else {
            let claims: Vec<_> = chain
                .links
                .iter()
                .map(|link| format!("{}, so {}", denial(link.off), claim(link.on)))
                .collect();
            self.say(format!("Suppose {}.", claims.join(". Then ")));
        }
        let outcome = self.outcome(chain);
        self.say(&outcome);
        self.part(outcome);
    }

    pub fn remote_pair(&mut self, chain: &Chain) {
        let (first, last) = chain.ends();
        let cells: Vec<_> = chain.links.iter().filter_map(|link| link.on.cells.first()).collect();
        let digits = self.candidates.digits_in(first.cells);
        self.say(format!(
            "Each of {} is {}, and each sees the next, so the two digits take turns along the trail.",
            all_of(&cells),
            one_of(digits),
        ));
        self.walk(chain);
        let outcome = format!(
            "With an even number of cells, the ends {} always differ. One is {}, and a cell that sees both \
             can be neither.",
            all_of(first.cells | last.cells),
            digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(" and the other "),
        );
        self.say(&outcome);
        self.part(outcome);
    }

    /// Draws the chain, and makes a part of each link.
    fn walk(&mut self, chain: &Chain) {
        let mut previous = None;
        for &StrongLink { off, on, house } in &chain.links {
            self.ring_digit(off.cells, off.digit, Role::Opposite);
            if let Some(previous) = previous {
                self.join(previous, off, false);
            }
            self.part(
                previous
                    .map_or_else(|| format!("Suppose {}.", denial(off)), |previous| weak_link(previous, off)),
            );

            self.ring_digit(on.cells, on.digit, Role::Pattern);
            self.join(off, on, true);
            self.drawing().houses = house.into_iter().collect();
            self.part(match house {
                Some(house) => format!("Then {}, as {} has no other place in {house}.", claim(on), on.digit),
                None => format!("Then {}, its only other candidate.", claim(on)),
            });
            self.drawing().houses = HouseSet::EMPTY;
            previous = Some(on);
        }
        let (first, last) = chain.ends();
        self.drawing().cells = first.cells | last.cells;
        if chain.links.len() <= TOLD_IN_FULL {
            self.drawing().houses = chain.links.iter().filter_map(|link| link.house).collect();
        }
    }

    fn join(&mut self, from: Node, to: Node, strong: bool) {
        self.arrow((from.cells, from.digit), (to.cells, to.digit), strong);
    }

    fn outcome(&mut self, chain: &Chain) -> String {
        let (first, last) = chain.ends();
        if first == last {
            return format!("That contradicts the start, so {} after all.", claim(first));
        }
        if chain.is_loop() {
            self.join(last, first, false);
            self.drawing().cells = CellSet::EMPTY;
            return format!(
                "That in turn means {}, which closes a loop. Either all of this holds, or the opposite does \
                 all the way around. Each dashed link therefore has one true end, and whatever clashes with \
                 both of its ends is false.",
                denial(first),
            );
        }
        let consequence = match first.digit == last.digit {
            true => format!("No cell that sees both ends can be {}.", first.digit),
            false => {
                let reasons = self.step.eliminations.iter().map(|Candidate { cell, digit }| {
                    format!(
                        "Either way {cell} is not {digit}: it holds another digit, or it sees that {digit}."
                    )
                });
                reasons.collect::<Vec<_>>().join(" ")
            }
        };
        format!("That leaves two cases: either {}, or {}. {consequence}", claim(first), claim(last))
    }
}

fn weak_link(on: Node, off: Node) -> String {
    match (on.cells | off.cells).common_houses().first().filter(|_| on.digit == off.digit) {
        Some(house) => format!("Then {}, as {house} has its {} already.", denial(off), off.digit),
        None => format!("Then {}.", denial(off)),
    }
}

fn claim(node: Node) -> String {
    format!("{} is {}", one_of(node.cells), node.digit)
}

fn denial(node: Node) -> String {
    format!("{} {} not {}", all_of(node.cells), if node.is_group() { "are" } else { "is" }, node.digit)
}
