//! Forcing chains in words and pictures.

mod pictures;
mod scope;
mod sentences;
#[cfg(test)]
mod tests;

use crate::explain::explanation::{Drawing, Passage};
use crate::logic::Position;
use crate::logic::forcing::{Branch, Choice, Options, Proof, Reason};
use scope::Scope;

pub fn pointer(proof: &Proof) -> Passage {
    let cell = proof.branches()[0].supposition().candidate.cell;
    let agree = "and follow the moves that it forces. Look for something that comes out the same every time";
    let (choice, text) = match *proof {
        Proof::Contradiction(_) => {
            let text =
                format!("Test a candidate of {cell}: follow the moves that it forces until two clash.");
            (Choice::Cell(cell), text)
        }
        Proof::Cases(choice @ Choice::Cell(_), _) => {
            (choice, format!("Try each candidate of {cell}, {agree}."))
        }
        Proof::Cases(choice @ Choice::House(house, digit), _) => {
            (choice, format!("Try each place for {digit} in {house}, {agree}."))
        }
        Proof::EitherWay(_) => {
            (Choice::Cell(cell), format!("Try a candidate of {cell} as true and then as false, {agree}."))
        }
    };
    let mut drawing = Drawing::default();
    pictures::show_choice(&mut drawing, choice);
    Passage { text, drawing, parts: Vec::new() }
}

pub fn reasoning(proof: &Proof, position: &Position) -> Passage {
    Narrator { draws: true }.proof(proof, &Scope::new(&Options::new(&position.candidates)))
}

/// The whole argument as plain text, without the cost of its pictures. Brackets hold each case and lemma.
pub fn text(proof: &Proof, position: &Position) -> String {
    let passage = Narrator { draws: false }.proof(proof, &Scope::new(&Options::new(&position.candidates)));
    let mut text = String::new();
    flatten(&passage, &mut text);
    text
}

fn flatten(passage: &Passage, text: &mut String) {
    text.push_str(&passage.text);
    for part in &passage.parts {
        let (open, close) = if part.parts.is_empty() { (" ", "") } else { (" [", "]") };
        text.push_str(open);
        flatten(part, text);
        text.push_str(close);
    }
}

struct Narrator {
    draws: bool,
}

impl Narrator {
    fn proof(&self, proof: &Proof, scope: &Scope) -> Passage {
        let parts = match proof {
            Proof::Contradiction(branch) => {
                let (clash, end) = (branch.outcome().candidate, scope.enter(&branch.inferences));
                let mut links = self.links(branch, false, scope);
                let text = sentences::contradiction(clash, proof.conclusion(), &end);
                links.push(self.passage(text, &|| pictures::contradiction(clash, &end), Vec::new()));
                links
            }
            _ => {
                (1..).zip(proof.branches()).map(|(number, branch)| self.case(number, branch, scope)).collect()
            }
        };
        self.passage(sentences::claim(proof, scope), &|| pictures::proof(proof, scope), parts)
    }

    fn case(&self, number: u8, branch: &Branch, scope: &Scope) -> Passage {
        let [supposition, outcome] = [branch.supposition(), branch.outcome()].map(sentences::statement);
        let draw = || pictures::overview(std::slice::from_ref(branch), scope);
        if supposition == outcome {
            return self.passage(
                format!("Case {number}: {supposition}, which says just that."),
                &draw,
                Vec::new(),
            );
        }
        let text = format!("Case {number}: if {supposition}, then {outcome}.");
        self.passage(text, &draw, self.links(branch, true, scope))
    }

    /// A plain elimination is told by the link that uses it, unless it is the outcome to be told.
    fn links(&self, branch: &Branch, tells_outcome: bool, scope: &Scope) -> Vec<Passage> {
        let mut links = Vec::new();
        for (index, inference) in branch.inferences.iter().enumerate() {
            let here = scope.enter(&branch.inferences[..=index]);
            match inference.reason {
                Reason::RuledOut(_) if !(tells_outcome && inference.fact == branch.outcome()) => {}
                Reason::Lemma(lemma) => {
                    let before = scope.enter(&branch.inferences[..index]);
                    links.push(self.proof(&branch.lemmas[usize::from(lemma)].proof, &before));
                }
                _ => {
                    let text = sentences::link(inference, &here);
                    links.push(self.passage(text, &|| pictures::link(inference, branch, &here), Vec::new()));
                }
            }
        }
        links
    }

    fn passage(&self, text: String, draw: &dyn Fn() -> Drawing, parts: Vec<Passage>) -> Passage {
        Passage { text, drawing: if self.draws { draw() } else { Drawing::default() }, parts }
    }
}
