//! The shortest way that a search has found to each conclusion.

use std::ops::ControlFlow;

use super::{Fact, Proof};
use crate::logic::{Evidence, Flow, Rating, Step, StepSink, Technique};

/// A conclusion, how hard it is to reach, and a plan from which its proof can be made.
pub struct Proposal<Plan> {
    pub conclusion: Fact,
    pub technique: Technique,
    /// The rating in tenths, before length is counted.
    pub base: u8,
    pub size: u32,
    pub plan: Plan,
}

impl<Plan> Proposal<Plan> {
    /// A nested proof is not always the shortest, so its length alone could carry it off the scale.
    fn rating(&self) -> Rating {
        let tenths = self.base + Rating::tenths_for_length(self.size.saturating_sub(2));
        Rating::from_tenths(tenths).min(Rating::HIGHEST_KNOWN)
    }
}

/// A proposal for each conclusion, beside its cost: its rating, and then its size.
pub struct Shortlist<Plan>(Vec<((Rating, u32), Proposal<Plan>)>);

impl<Plan> Shortlist<Plan> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn offer(&mut self, proposal: Proposal<Plan>) {
        let cost = (proposal.rating(), proposal.size);
        match self.0.iter_mut().find(|(_, listed)| listed.conclusion == proposal.conclusion) {
            Some(listed) if cost < listed.0 => *listed = (cost, proposal),
            Some(_) => {}
            None => self.0.push((cost, proposal)),
        }
    }

    /// Reports the steps, the simplest first. A proof is made only when its turn comes.
    pub fn report(mut self, mut prove: impl FnMut(Plan, Fact) -> Proof, found: StepSink) -> Flow {
        self.0.sort_by_key(|&(cost, _)| cost);
        for ((rating, _), Proposal { conclusion, technique, plan, .. }) in self.0 {
            let change = vec![conclusion.candidate];
            let (placements, eliminations) =
                if conclusion.holds { (change, vec![]) } else { (vec![], change) };
            let evidence = Evidence::Proof(prove(plan, conclusion));
            found(Step { technique, rating, placements, eliminations, evidence })?;
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::forcing::tests::candidate;

    #[test]
    fn a_rating_grows_with_the_proof_up_to_the_highest_known() {
        let (conclusion, technique) = (Fact::falsehood(candidate("(1)r1c1")), Technique::NestedForcingChain);
        let tenths = |size| Proposal { conclusion, technique, base: 105, size, plan: () }.rating().tenths();
        assert_eq!([0, 7, 386, 387, 515, u32::MAX].map(tenths), [105, 106, 118, 119, 119, 119]);
    }
}
