//! The record of what suppositions have forced, from which proofs are cut.

use super::{Branch, Choice, Fact, Inference, Lemma, Options, Proof, Reason, locks};
use crate::grid::Candidate;

/// The trail's last fact is the opposite of an earlier one.
pub struct Contradiction;

pub type Outcome = Result<(), Contradiction>;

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
pub struct Mark {
    open: Options,
    inferences: usize,
    lemmas: usize,
}

/// Some of a trail's inferences, by their places.
#[derive(Clone, Copy, Default)]
struct Support([u64; Fact::COUNT.div_ceil(64)]);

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

    pub fn mark(&self) -> Mark {
        Mark { open: self.open.clone(), inferences: self.inferences.len(), lemmas: self.lemmas.len() }
    }

    pub fn facts_since(&self, mark: &Mark) -> impl ExactSizeIterator<Item = Fact> {
        self.inferences[mark.inferences..].iter().map(|inference| inference.fact)
    }

    pub fn rewind(&mut self, mark: &Mark) {
        for inference in self.inferences.drain(mark.inferences..) {
            self.places[inference.fact.index()] = UNKNOWN;
        }
        self.lemmas.truncate(mark.lemmas);
        self.open.clone_from(&mark.open);
        self.followed = mark.inferences;
    }

    /// Supposes a fact, and follows it through singles.
    pub fn suppose(&mut self, fact: Fact) -> Outcome {
        self.infer(fact, Reason::Supposed)?;
        if fact.holds {
            self.rule_out_rivals(fact.candidate)?;
        }
        self.follow()
    }

    /// Takes a lemma's elimination, and follows it through singles.
    pub fn accept(&mut self, lemma: Lemma) -> Outcome {
        let (conclusion, index) = (lemma.proof.conclusion(), self.lemmas.len() as u16);
        self.lemmas.push(lemma);
        self.infer(conclusion, Reason::Lemma(index))?;
        self.follow()
    }

    /// Goes on with simple patterns and singles for as long as they eliminate anything.
    pub fn follow_locks(&mut self) -> Outcome {
        loop {
            let (open, locks) = (self.open.clone(), locks::simplest(&self.open));
            if locks.is_empty() {
                return Ok(());
            }
            for lock in locks {
                for candidate in lock.eliminations(&open) {
                    self.infer(Fact::falsehood(candidate), Reason::Locked(lock))?;
                }
            }
            self.follow()?;
        }
    }

    fn follow(&mut self) -> Outcome {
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
    fn strike(&mut self, candidate: Candidate) -> Outcome {
        for (choice, bit) in Choice::around(candidate) {
            let left = self.open.strike(choice, bit);
            if left & left.wrapping_sub(1) == 0 && self.uses(choice) {
                for last in choice.members(left) {
                    self.infer(Fact::truth(last), Reason::Last(choice))?;
                }
            }
        }
        Ok(())
    }

    fn rule_out_rivals(&mut self, candidate: Candidate) -> Outcome {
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
    fn infer(&mut self, fact: Fact, reason: Reason) -> Outcome {
        if self.knows(fact) {
            return Ok(());
        }
        self.places[fact.index()] = self.inferences.len() as u16;
        self.inferences.push(Inference { fact, reason });
        if self.knows(!fact) { Err(Contradiction) } else { Ok(()) }
    }

    /// The nodes that it takes to reach these facts from the mark, with those of the lemmas on the way.
    pub fn size(&self, facts: &mut dyn Iterator<Item = Fact>, since: &Mark) -> u32 {
        let support = self.support(facts, since);
        support.len() + self.size_of_lemmas(support)
    }

    /// The size of a contradiction. The rating scale counts the way to each of its two sides in full.
    pub fn size_of_contradiction(&self, since: &Mark) -> u32 {
        let [one, other] = self.clash().map(|side| self.support(&mut [side].into_iter(), since));
        one.len() + other.len() + self.size_of_lemmas(one.union(other))
    }

    /// The proof that what was supposed at the mark is wrong.
    pub fn contradiction(&self, since: &Mark) -> Proof {
        Proof::Contradiction(self.branch_to(&self.clash(), since))
    }

    /// The inferences since the mark that these facts rest on, and no others.
    pub fn branch_to(&self, facts: &[Fact], since: &Mark) -> Branch {
        let mut branch = Branch::default();
        for place in self.support(&mut facts.iter().copied(), since).places() {
            let mut inference = self.inferences[place];
            if let Reason::Lemma(index) = inference.reason {
                inference.reason = Reason::Lemma(branch.lemmas.len() as u16);
                branch.lemmas.push(self.lemmas[usize::from(index)].clone());
            }
            branch.inferences.push(inference);
        }
        branch
    }

    fn clash(&self) -> [Fact; 2] {
        let last = self.inferences[self.inferences.len() - 1].fact;
        [last, !last]
    }

    fn support(&self, facts: &mut dyn Iterator<Item = Fact>, since: &Mark) -> Support {
        let mut support = Support::default();
        facts.for_each(|fact| self.add_support(fact, since.inferences, &mut support));
        support
    }

    fn add_support(&self, fact: Fact, since: usize, support: &mut Support) {
        let place = usize::from(self.places[fact.index()]);
        if place >= since && support.insert(place) {
            let add = |premise| self.add_support(premise, since, support);
            self.inferences[place].premises(&self.start, &self.lemmas, add);
        }
    }

    fn size_of_lemmas(&self, support: Support) -> u32 {
        if self.lemmas.is_empty() {
            return 0;
        }
        let size = |place: usize| match self.inferences[place].reason {
            Reason::Lemma(index) => self.lemmas[usize::from(index)].size,
            _ => 0,
        };
        support.places().map(size).sum()
    }
}

impl Support {
    /// Whether the place is new.
    fn insert(&mut self, place: usize) -> bool {
        let (word, bit) = (&mut self.0[place / 64], 1 << (place % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    fn len(&self) -> u32 {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones()).sum()
    }

    fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }

    fn places(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(index, mut word)| {
            std::iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
                word &= word - 1;
                Some(index * 64 + bit)
            })
        })
    }
}
