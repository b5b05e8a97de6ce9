//! A proof as a tree of passages: its cases, their links, and the lemmas among those.

use std::iter;

use super::scope::Scope;
use super::{drawings, sentences};
use crate::explain::passage::Passage;
use crate::game::Drawing;
use crate::logic::Position;
use crate::logic::forcing::{Branch, Options, Proof, Reason};
use crate::text::{Message, msg};

pub fn reasoning(proof: &Proof, position: &Position) -> Passage {
    Narrator { draws: true }.proof(proof, &Scope::new(&Options::new(&position.candidates)))
}

/// The whole argument as one message, without the cost of its drawings. Brackets hold each case and lemma.
pub fn text(proof: &Proof, position: &Position) -> Message {
    flatten(Narrator { draws: false }.proof(proof, &Scope::new(&Options::new(&position.candidates))))
}

fn flatten(Passage { text, parts, .. }: Passage) -> Message {
    let parts = parts.into_iter().map(|part| {
        if part.parts.is_empty() { part.text } else { msg!("proof-brackets", argument = flatten(part)) }
    });
    Message::sentences(iter::once(text).chain(parts))
}

struct Narrator {
    draws: bool,
}

impl Narrator {
    fn proof(&self, proof: &Proof, scope: &Scope) -> Passage {
        let mut parts = Vec::new();
        let verdict = match proof {
            Proof::Contradiction(branch) => {
                let (clash, end) = (branch.outcome().candidate, scope.enter(&branch.inferences));
                parts = self.links(branch, false, scope);
                parts.push(
                    self.passage(sentences::clash(clash, &end), &end, || {
                        drawings::contradiction(clash, &end)
                    }),
                );
                sentences::impossible(proof.conclusion(), scope)
            }
            Proof::Cases(_, branches) | Proof::EitherWay(branches) => {
                parts.extend((1..).zip(branches).map(|(number, branch)| self.case(number, branch, scope)));
                sentences::in_every_case(proof.conclusion(), scope)
            }
        };
        parts.push(self.passage(verdict, scope, || drawings::verdict(proof, scope)));
        Passage {
            parts,
            ..self.passage(sentences::claim(proof, scope), scope, || drawings::proof(proof, scope))
        }
    }

    fn case(&self, number: usize, branch: &Branch, scope: &Scope) -> Passage {
        let text = sentences::case(number, branch.supposition(), branch.outcome(), scope);
        let mut passage = self.passage(text, scope, || drawings::case(branch, scope));
        if branch.supposition() != branch.outcome() {
            passage.parts = self.links(branch, true, scope);
        }
        passage
    }

    /// A plain elimination is told by the link that uses it, unless it is the outcome to be told.
    fn links(&self, branch: &Branch, tells_outcome: bool, scope: &Scope) -> Vec<Passage> {
        let mut links = Vec::new();
        for (index, inference) in branch.inferences.iter().enumerate() {
            let is_told_outcome = tells_outcome && inference.fact == branch.outcome();
            match inference.reason {
                Reason::RuledOut(_) if !is_told_outcome => {}
                Reason::Lemma(lemma) => {
                    let before = scope.enter(&branch.inferences[..index]);
                    links.push(self.proof(&branch.lemmas[usize::from(lemma)].proof, &before));
                }
                _ => {
                    let here = scope.enter(&branch.inferences[..=index]);
                    if let Reason::Locked(lock) = &inference.reason
                        && !here.has_told(inference.reason)
                    {
                        for &base in lock.bases() {
                            let text = sentences::lock_base(base, lock, &here);
                            links.push(self.passage(text, &here, || drawings::lock_base(base, lock, &here)));
                        }
                    }
                    let text = sentences::link(inference, &here);
                    links.push(self.passage(text, &here, || drawings::link(inference, branch, &here)));
                }
            }
        }
        links
    }

    fn passage(&self, text: Message, scope: &Scope, draw: impl FnOnce() -> Drawing) -> Passage {
        if !self.draws {
            return Passage::new(text, Drawing::default());
        }
        Passage { supposing: sentences::supposing(scope), ..Passage::new(text, draw()) }
    }
}
