//! The techniques that Sudoku Explainer tries, in its order.

use std::cell::LazyCell;
use std::ops::ControlFlow::{Break, Continue};

use super::{Rating, arrangements};
use crate::logic::Technique::{self, *};
use crate::logic::patterns::uniqueness::is_incomplete_rectangle;
use crate::logic::technique::Family;
use crate::logic::{Finder, Position, Step, forcing};

enum Rung {
    /// Patterns that compete for the simplest step.
    Patterns(&'static [Technique]),
    /// A pattern that adds nothing once the rating has reached these tenths: its deductions are then made by
    /// the sweep of singles, or by a later rung that no longer raises the rating.
    Until(Technique, u8),
    /// Chains, which are rated from this technique's rating up.
    Chains(Technique, Finder),
}

const LADDER: &[Rung] = &[
    Rung::Until(FullHouse, 15),
    Rung::Until(HiddenSingle, 15),
    Rung::Until(DirectPointing, 26),
    Rung::Until(DirectClaiming, 28),
    Rung::Until(DirectHiddenPair, 34),
    Rung::Until(NakedSingle, 23),
    Rung::Until(DirectHiddenTriple, 40),
    Rung::Patterns(&[Pointing]),
    Rung::Patterns(&[Claiming]),
    Rung::Patterns(&[NakedPair]),
    Rung::Patterns(&[XWing]),
    Rung::Patterns(&[HiddenPair]),
    Rung::Patterns(&[NakedTriple]),
    Rung::Patterns(&[Swordfish]),
    Rung::Patterns(&[HiddenTriple]),
    Rung::Patterns(&[Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, GroupedTurbotFish]),
    Rung::Patterns(&[XyWing]),
    Rung::Patterns(&[XyzWing]),
    Rung::Patterns(&[
        UniqueRectangle1,
        UniqueRectangle2,
        UniqueRectangle4,
        UniqueRectangle5,
        UniqueRectangle3,
        UniqueLoop,
    ]),
    Rung::Patterns(&[NakedQuad]),
    Rung::Patterns(&[Jellyfish]),
    Rung::Patterns(&[HiddenQuad]),
    Rung::Patterns(&[ThreeStrongLinks]),
    Rung::Patterns(&[WxyzWing]),
    Rung::Patterns(&[Bug]),
    Rung::Patterns(&[VwxyzWing]),
    Rung::Patterns(&[AlignedPairExclusion]),
    Rung::Chains(XChain, forcing::single_chains),
    Rung::Patterns(&[AlignedTripleExclusion]),
    Rung::Chains(Nishio, forcing::nishio),
    Rung::Chains(CellForcingChain, forcing::cell_and_region_chains),
    Rung::Chains(DynamicForcingChain, forcing::dynamic_chains),
    Rung::Chains(NestedForcingChain, forcing::nested_chains),
];

/// The simplest step of the first rung that has any, with every other there that is no harder than it or
/// than `reached`. Rungs that lie wholly above `ceiling` are not tried.
///
/// Sudoku Explainer takes one step and starts over. Taking together all the steps that cannot raise the rating
/// saves most of the searches, and seldom changes the result.
pub fn next_steps(position: &Position, reached: Rating, ceiling: Rating) -> Vec<Step> {
    let one_digit = LazyCell::new(|| arrangements::digits_worth_searching(position));
    let steps =
        |rung: &Rung| rung.steps(if rung.keeps_to_one_digit() { &one_digit } else { position }, reached);
    let rungs = LADDER.iter().take_while(|rung| rung.floor() <= ceiling);
    rungs.map(steps).find(|steps| !steps.is_empty()).unwrap_or_default()
}

impl Rung {
    fn simplest(&self) -> Technique {
        match *self {
            Self::Patterns(techniques) => techniques[0],
            Self::Until(technique, _) | Self::Chains(technique, _) => technique,
        }
    }

    /// No step of this rung, or of a later one, is rated lower.
    fn floor(&self) -> Rating {
        self.simplest().rating()
    }

    fn keeps_to_one_digit(&self) -> bool {
        matches!(self.simplest().family(), Family::Fish | Family::SingleDigit) || self.simplest() == Nishio
    }

    fn steps(&self, position: &Position, reached: Rating) -> Vec<Step> {
        let (mut steps, mut limit) = (Vec::new(), Rating::MAX);
        let mut keep = |step: Step| {
            limit = limit.min(step.rating.max(reached));
            if step.rating > limit {
                return Break(());
            }
            steps.push(step);
            Continue(())
        };
        match *self {
            Self::Until(_, tenths) if reached.tenths() >= tenths => {}
            Self::Until(technique, _) => _ = technique.find(position, &mut keep),
            Self::Chains(_, finder) => _ = finder(position, &mut keep),
            Self::Patterns(techniques) => {
                for technique in techniques {
                    _ = technique.find(position, &mut |step| {
                        if !is_incomplete_rectangle(&step, &position.candidates) {
                            _ = keep(step);
                        }
                        Continue(())
                    });
                }
            }
        }
        steps.retain(|step| step.rating <= limit);
        steps
    }
}
