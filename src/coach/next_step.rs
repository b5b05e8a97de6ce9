//! Which of the open steps makes the best hint.

use std::ops::ControlFlow::{Break, Continue};

use crate::logic::{Family, Position, Step, Technique};

/// How many equally simple steps of one technique are compared for what they lead to.
const CONTENDERS: usize = 16;

struct Contender {
    step: Step,
    delay: usize,
}

impl Contender {
    fn beats(&self, other: &Self) -> bool {
        (self.step.rating, self.delay) < (other.step.rating, other.delay)
    }
}

/// Of the simplest steps, the one that opens the simplest next move.
pub fn most_useful_step(position: &Position) -> Option<Step> {
    // A naked single is quicker to explain than the direct patterns that the scale rates below it.
    let mut singles = Technique::ALL.iter().filter(|technique| technique.family() == Family::Singles);
    if let Some(single) = singles.find_map(|technique| technique.first(position)) {
        return Some(single);
    }
    let mut best: Option<Contender> = None;
    for &technique in Technique::ALL {
        if let Some(Contender { step, .. }) = &best {
            // Forcing chains are too costly to search for a choice between them.
            if step.rating < technique.rating() || step.technique.family() == Family::Forcing {
                break;
            }
        }
        let mut compared = 0;
        _ = technique.find(position, &mut |step| {
            compared += 1;
            if compared > CONTENDERS || best.as_ref().is_some_and(|best| best.step.rating < step.rating) {
                return Break(());
            }
            let contender = Contender { delay: delay(&step, position), step };
            if best.as_ref().is_none_or(|best| contender.beats(best)) {
                best = Some(contender);
            }
            Continue(())
        });
    }
    best.map(|best| best.step)
}

/// How far a step leaves the player from a digit: 0 if it places one, and more the harder the move that it
/// opens.
fn delay(step: &Step, position: &Position) -> usize {
    if !step.placements.is_empty() {
        return 0;
    }
    let mut after = position.clone();
    after.apply(step);
    let mut simpler = Technique::ALL.iter().take_while(|&&next| next < step.technique.min(Technique::XWing));
    simpler.position(|next| next.first(&after).is_some()).map_or(usize::MAX, |place| place + 1)
}
