//! Almost locked sets and their relatives.

use super::Teller;
use crate::explain::explanation::Role;
use crate::explain::phrases::{all_of, number, one_of};
use crate::grid::{Candidate, CellSet, Digit, DigitSet};
use crate::logic::patterns::almost_locked::{Blossom, SetChain};
use crate::logic::patterns::exclusion::Exclusion;
use crate::logic::patterns::sue_de_coq::SueDeCoq;

impl Teller<'_> {
    pub fn set_chain(&mut self, SetChain { sets, links }: &SetChain) {
        self.groups(sets);
        if links[0].len() > 1 {
            return self.double_link(sets[0], sets[1], links[0]);
        }
        let (kept, last) = (all_of(self.eliminated_digits()), label(sets.len() - 1));
        self.say_part(format!("If A has no {}, it holds {kept}.", all_of(links[0])));
        for (index, (pair, &link)) in sets.windows(2).zip(links).enumerate() {
            let (from, to, digit) = (label(index), label(index + 1), all_of(link));
            let next = links.get(index + 1).map_or(kept.clone(), |&next| all_of(next));
            link.iter().for_each(|link| self.link(pair[0], pair[1], link));
            self.say_part(format!(
                "If {from} holds {digit}, then {to} cannot, as all their {digit}s see each other, and {to} \
                 holds {next}."
            ));
        }
        self.say_part(format!(
            "Either A or {last} holds {kept}, and a cell that sees all of its places in both cannot."
        ));
    }

    fn double_link(&mut self, a: CellSet, b: CellSet, links: DigitSet) {
        links.iter().for_each(|link| self.link(a, b, link));
        self.say_part(format!(
            "The groups cannot both hold {}, as all their places for each see each other. Neither group can \
             lose two digits, so each holds one of those two, and all of its other digits. A cell that sees \
             every place that such a digit could take cannot hold it.",
            one_of(links),
        ));
    }

    pub fn blossom(&mut self, Blossom { stem, petals, digit }: &Blossom) {
        self.groups(&petals.iter().map(|&(_, cells)| cells).collect::<Vec<_>>());
        self.drawing().cells.insert(*stem);
        for (index, &(link, cells)) in petals.iter().enumerate() {
            self.link(CellSet::of(*stem), cells, link);
            self.say_part(format!(
                "If {stem} is {link}, then {} loses {link}, and holds {digit}.",
                label(index)
            ));
        }
        self.say_part(format!(
            "Whatever {stem} is, one group holds {digit}, and a cell that sees every {digit} in all of them \
             cannot."
        ));
    }

    /// Names the sets, and says what makes them almost locked.
    fn groups(&mut self, sets: &[CellSet]) {
        let mut text =
            "Each of these groups has one more candidate than it has cells, so if it loses one digit, \
                        it must hold all the others."
                .to_owned();
        for (index, &cells) in sets.iter().enumerate() {
            let digits = self.candidates.digits_in(cells);
            text += &format!(" Group {} is {}, with {}.", label(index), all_of(cells), all_of(digits));
            self.drawing().cells |= cells;
            self.ring(cells, digits, [Role::Pattern, Role::Opposite][index % 2]);
        }
        self.say_part(text);
    }

    fn link(&mut self, from: CellSet, to: CellSet, digit: Digit) {
        self.ring_digit(from | to, digit, Role::Special);
        self.arrow((from, digit), (to, digit), false);
    }

    fn say_part(&mut self, text: String) {
        self.say(&text);
        self.part(text);
    }

    pub fn sue_de_coq(&mut self, SueDeCoq { core, wings: [a, b] }: SueDeCoq) {
        let (cells, digits) = (core | a.cells | b.cells, self.candidates.digits_in(core));
        self.say(format!("Take {}, where {} meets {}.", all_of(core), a.house, b.house));
        for (wing, role) in [(a, Role::Pattern), (b, Role::Opposite)] {
            self.say(format!(
                "Add {} from {}, with {}.",
                all_of(wing.cells),
                wing.house,
                all_of(wing.digits)
            ));
            self.ring(core | wing.cells, wing.digits, role);
        }
        let shared = digits - a.digits - b.digits;
        self.ring(core, shared, Role::Special);
        self.say(format!(
            "These {size} cells can take {} only once each, within {}, and {} only once each, within {}. \
             That is just enough for {size} cells, so every one is used, and the rest of those houses cannot \
             have them.",
            all_of(a.digits | shared),
            a.house,
            all_of(b.digits),
            b.house,
            size = number(cells.len()),
        ));
        if !shared.is_empty() {
            self.say(format!("Both lose {}, which can only be where they meet.", all_of(shared)));
        }
        self.drawing().cells = cells;
        self.drawing().houses.insert(a.house);
        self.drawing().cover_houses.insert(b.house);
    }

    pub fn exclusion(&mut self, exclusion: Exclusion) {
        self.drawing().cells = exclusion.cells;
        self.ring(exclusion.cells, DigitSet::ALL, Role::Pattern);
        self.say_part(format!(
            "Try every way to fill {} together. A way fails if it repeats a digit in a row, column or box, \
             or takes all the candidates of a cell that sees them all.",
            all_of(exclusion.cells),
        ));
        for &target in &self.step.eliminations {
            let mut failures = Vec::new();
            let mut emptied = CellSet::EMPTY;
            exclusion.each_filling(self.candidates, &mut |filling, witness| {
                if let Some(witness) = witness.filter(|_| filling.contains(&target)) {
                    let others = filling.iter().filter(|&&filled| filled != target);
                    let others = all_of(others.map(|Candidate { cell, digit }| format!("{digit} in {cell}")));
                    failures.push(format!("{others} would empty {witness}"));
                    emptied.insert(witness);
                }
            });
            self.ring(emptied, DigitSet::ALL, Role::Opposite);
            let why =
                if failures.is_empty() { "each repeats a digit".to_owned() } else { failures.join("; ") };
            self.say_part(format!("With {} in {}, every way fails: {why}.", target.digit, target.cell));
        }
    }
}

fn label(index: usize) -> char {
    char::from(b'A' + (index % 26) as u8)
}
