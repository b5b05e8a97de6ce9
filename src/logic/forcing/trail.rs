//! The record of what suppositions have forced, from which proofs are cut.

use super::{Branch, Choice, Fact, Inference, Lemma, Options, Proof, Reason, locks};
use crate::grid::Candidate;

/// The trail's last fact is the opposite of an earlier one.
pub struct Contradiction;

const UNKNOWN: u16 = u16::MAX;

/// Inferences in the order that they were made. They are drawn breadth first, which keeps proofs short.
pub struct Trail {
    start: Options,
    open: Options,
    /// Whether to leave the cells' choices alone, so that inferences never leave their digit.
    one_digit: bool,
    inferences: Vec<Inference>,
    lemmas: Vec<Lemma>,
    /// Where each fact stands among the inferences.
    places: [u16; Fact::COUNT],
    /// How many inferences have had their consequences drawn.
    followed: usize,
}

/// A point of the trail to come back to.
pub struct TrailMark {
    open: Options,
    inferences: usize,
    lemmas: usize,
}

/// The places of the inferences that a walk has been to.
type Visited = [u64; Fact::COUNT.div_ceil(64)];

impl Trail {
    pub fn new(start: &Options, one_digit: bool) -> Self {
        Self {
            start: start.clone(),
            open: start.clone(),
            one_digit,
            inferences: Vec::new(),
            lemmas: Vec::new(),
            places: [UNKNOWN; Fact::COUNT],
            followed: 0,
        }
    }

    pub fn start(&self) -> &Options {
        &self.start
    }

    /// The candidates that have not been found false.
    pub fn open(&self) -> &Options {
        &self.open
    }

    pub fn is_decided(&self, candidate: Candidate) -> bool {
        self.knows(Fact::truth(candidate)) || self.knows(Fact::falsehood(candidate))
    }

    #[inline]
    pub fn knows(&self, fact: Fact) -> bool {
        self.places[fact.index()] != UNKNOWN
    }

    pub fn mark(&self) -> TrailMark {
        TrailMark { open: self.open.clone(), inferences: self.inferences.len(), lemmas: self.lemmas.len() }
    }

    pub fn facts_since(&self, mark: &TrailMark) -> impl ExactSizeIterator<Item = Fact> {
        self.inferences[mark.inferences..].iter().map(|inference| inference.fact)
    }

    pub fn rewind(&mut self, mark: &TrailMark) {
        for inference in self.inferences.drain(mark.inferences..) {
            self.places[inference.fact.index()] = UNKNOWN;
        }
        self.lemmas.truncate(mark.lemmas);
        self.open.clone_from(&mark.open);
        self.followed = mark.inferences;
    }

    /// Supposes a fact, and follows it through singles.
    pub fn suppose(&mut self, fact: Fact) -> Result<(), Contradiction> {
        self.infer(fact, Reason::Supposed)?;
        if fact.holds {
            self.rule_out_rivals(fact.candidate)?;
        }
        self.follow()
    }

    /// Takes a lemma's elimination, and follows it through singles.
    pub fn accept(&mut self, lemma: Lemma) -> Result<(), Contradiction> {
        let (conclusion, index) = (lemma.proof.conclusion(), self.lemmas.len() as u16);
        self.lemmas.push(lemma);
        self.infer(conclusion, Reason::Lemma(index))?;
        self.follow()
    }

    /// Goes on with simple patterns and singles for as long as they eliminate anything.
    pub fn follow_locks(&mut self) -> Result<(), Contradiction> {
        loop {
            let locks = locks::simplest(&self.open, &self.start);
            if locks.is_empty() {
                return Ok(());
            }
            let open = self.open.clone();
            for lock in locks {
                for candidate in lock.eliminations(&open) {
                    self.infer(Fact::falsehood(candidate), Reason::Locked(lock))?;
                }
            }
            self.follow()?;
        }
    }

    fn follow(&mut self) -> Result<(), Contradiction> {
        while let Some(&Inference { fact, .. }) = self.inferences.get(self.followed) {
            self.followed += 1;
            if !fact.holds {
                let known = self.inferences.len();
                self.strike(fact.candidate)?;
                for place in known..self.inferences.len() {
                    self.rule_out_rivals(self.inferences[place].fact.candidate)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn strike(&mut self, candidate: Candidate) -> Result<(), Contradiction> {
        for (choice, bit) in Choice::around(candidate) {
            if let Some(last) = self.open.strike(choice, bit)
                && self.uses(choice)
            {
                self.infer(Fact::truth(last), Reason::Last(choice))?;
            }
        }
        Ok(())
    }

    fn rule_out_rivals(&mut self, candidate: Candidate) -> Result<(), Contradiction> {
        for (choice, bit) in Choice::around(candidate) {
            if self.uses(choice) {
                for rival in choice.members(self.open.bits(choice) & !bit) {
                    self.infer(Fact::falsehood(rival), Reason::RuledOut(candidate))?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn uses(&self, choice: Choice) -> bool {
        !(self.one_digit && matches!(choice, Choice::Cell(_)))
    }

    #[inline]
    fn infer(&mut self, fact: Fact, reason: Reason) -> Result<(), Contradiction> {
        if self.knows(fact) {
            return Ok(());
        }
        self.places[fact.index()] = self.inferences.len() as u16;
        self.inferences.push(Inference { fact, reason });
        if self.knows(!fact) { Err(Contradiction) } else { Ok(()) }
    }

    /// The nodes that it takes to reach these facts from the mark, with those of the lemmas on the way.
    pub fn size(&self, facts: &[Fact], since: &TrailMark) -> u32 {
        let mut size = 0;
        self.walk_to(facts, since, |inference| size += 1 + self.lemma_of(inference).map_or(0, |it| it.size));
        size
    }

    /// The rating scale counts the way to each side of a contradiction in full, but each lemma only once.
    pub fn size_of_contradiction(&self, since: &TrailMark) -> u32 {
        let mut size = 0;
        for side in self.clash() {
            self.walk_to(&[side], since, |_| size += 1);
        }
        if self.lemmas.len() > since.lemmas {
            self.walk_to(&self.clash(), since, |step| size += self.lemma_of(step).map_or(0, |it| it.size));
        }
        size
    }

    /// The proof that what was supposed at the mark is wrong.
    pub fn contradiction(&self, since: &TrailMark) -> Proof {
        Proof::Contradiction(self.branch_to(&self.clash(), since))
    }

    /// The supposition at the mark, and the inferences that these facts rest on. They come in an order
    /// for reading: one line of reasoning is finished before the next starts.
    pub fn branch_to(&self, facts: &[Fact], since: &TrailMark) -> Branch {
        let mut branch = Branch { inferences: vec![self.inferences[since.inferences]], lemmas: Vec::new() };
        self.walk_to(facts, since, |inference| {
            if let Some(lemma) = self.lemma_of(inference) {
                let reason = Reason::Lemma(branch.lemmas.len() as u16);
                branch.inferences.push(Inference { reason, ..inference });
                branch.lemmas.push(lemma.clone());
            } else if inference.reason != Reason::Supposed {
                branch.inferences.push(inference);
            }
        });
        branch
    }

    fn clash(&self) -> [Fact; 2] {
        let last = self.inferences[self.inferences.len() - 1].fact;
        [!last, last]
    }

    fn lemma_of(&self, inference: Inference) -> Option<&Lemma> {
        let Reason::Lemma(index) = inference.reason else { return None };
        self.lemmas.get(usize::from(index))
    }

    /// Visits each inference since the mark that these facts rest on, after its own premises.
    fn walk_to(&self, facts: &[Fact], since: &TrailMark, mut visit: impl FnMut(Inference)) {
        let mut visited = Visited::default();
        for &fact in facts {
            self.walk(fact, since.inferences, &mut visited, &mut visit);
        }
    }

    fn walk(&self, fact: Fact, since: usize, visited: &mut Visited, visit: &mut impl FnMut(Inference)) {
        let place = usize::from(self.places[fact.index()]);
        let (word, bit) = (place / 64, 1 << (place % 64));
        if place >= since && visited[word] & bit == 0 {
            visited[word] |= bit;
            let inference = self.inferences[place];
            inference
                .premises(&self.start, &self.lemmas, |premise| self.walk(premise, since, visited, visit));
            visit(inference);
        }
    }
}
