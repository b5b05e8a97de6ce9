//! Which of the open steps makes the best hint.

use std::ops::ControlFlow::{Break, Continue};

use crate::logic::{Family, Position, Step, Technique};

/// How many equally simple steps of one technique are compared for what they lead to.
const CONTENDERS: usize = 16;

/// Of the simplest steps, the one that opens the simplest next move.
pub fn most_useful_step(position: &Position) -> Option<Step> {
    // A naked single is quicker to explain than the direct patterns that the scale rates below it.
    let mut plain = Technique::ALL.iter().filter(|technique| technique.family() == Family::Singles);
    if let Some(single) = plain.find_map(|technique| technique.first(position)) {
        return Some(single);
    }
    let mut best: Option<(_, Step)> = None;
    for &technique in Technique::ALL {
        // Forcing chains are too costly to search for a choice between them.
        let is_settled =
            |step: &Step| step.rating < technique.rating() || step.technique.family() == Family::Forcing;
        if best.as_ref().is_some_and(|(_, step)| is_settled(step)) {
            break;
        }
        let mut contenders = 0;
        _ = technique.find(position, &mut |step| {
            contenders += 1;
            if contenders > CONTENDERS || best.as_ref().is_some_and(|(_, best)| best.rating < step.rating) {
                return Break(());
            }
            let rank = (step.rating, delay(&step, position));
            if best.as_ref().is_none_or(|(best, _)| rank < *best) {
                best = Some((rank, step));
            }
            Continue(())
        });
    }
    best.map(|(_, step)| step)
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
