//! The way to the next digit, less the steps that the digit does not need.

use std::ops::ControlFlow::{Break, Continue};

use super::next_step::most_useful_step;
use super::premises::rests_on;
use crate::logic::{Family, Level, Position, Step, Technique};

/// How far a hint looks ahead for a digit, in the units of `cost`.
pub const LOOKAHEAD: u32 = 120;

/// The step to offer: the first that the next digit needs, or the simplest where no digit is in sight.
///
/// It keeps all its eliminations, since those that this digit can do without often spare a later hint.
pub fn needed_step(position: &Position) -> Option<Step> {
    let simplest = most_useful_step(position)?;
    let first_needed = shortcut(&simplest, position, LOOKAHEAD).and_then(|steps| steps.into_iter().next());
    Some(first_needed.and_then(|needed| as_it_stands(&needed, &simplest, position)).unwrap_or(simplest))
}

/// The needed steps of the path that starts with `first`, ending in a digit. `None` if the budget runs out.
pub fn shortcut(first: &Step, position: &Position, mut budget: u32) -> Option<Vec<Step>> {
    if !first.placements.is_empty() {
        return Some(vec![first.clone()]);
    }
    let (mut position, mut path, mut next) = (position.clone(), Vec::new(), first.clone());
    while next.placements.is_empty() {
        budget = budget.checked_sub(cost(&next))?;
        position.apply(&next);
        path.push(next);
        next = most_useful_step(&position)?;
    }
    // Several digits may open at once.
    let singles = [Technique::HiddenSingle, Technique::NakedSingle].map(|single| single.all(&position));
    [next].into_iter().chain(singles.concat()).map(|last| prune(&path, last)).min_by_key(Vec::len)
}

/// About how much searching it takes to find a step like this one.
fn cost(step: &Step) -> u32 {
    match step.technique {
        Technique::NestedForcingChain => LOOKAHEAD + 1,
        Technique::DynamicForcingChain => 12,
        technique if technique.family() == Family::Forcing => 8,
        _ if step.rating.level() >= Level::Master => 6,
        _ => 2,
    }
}

/// Works back from the last step, and keeps only the eliminations that a kept step rests on.
fn prune(path: &[Step], last: Step) -> Vec<Step> {
    let mut kept = vec![last];
    for step in path.iter().rev() {
        let mut eliminations = step.eliminations.clone();
        eliminations.retain(|&gone| kept.iter().any(|later| rests_on(later, gone)));
        if !eliminations.is_empty() {
            kept.push(Step { eliminations, ..step.clone() });
        }
    }
    kept.reverse();
    kept
}

/// A step from further along the path, found again among the candidates that the player still has.
fn as_it_stands(needed: &Step, simplest: &Step, position: &Position) -> Option<Step> {
    if needed.evidence == simplest.evidence {
        return Some(simplest.clone());
    }
    let mut found = None;
    _ = needed.technique.find(position, &mut |step| {
        let does_as_much = needed.eliminations.iter().all(|gone| step.eliminations.contains(gone));
        if !does_as_much || step.placements != needed.placements {
            return Continue(());
        }
        found = Some(step);
        Break(())
    });
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Order, generate};
    use crate::logic::Uniqueness;

    /// How many steps it takes to place a digit, and the position then.
    fn to_next_digit(start: &Position, choose: fn(&Position) -> Option<Step>) -> (Vec<Step>, Position) {
        let (mut position, mut steps) = (start.clone(), Vec::new());
        while position.grid == start.grid {
            steps.push(choose(&position).unwrap());
            position.apply(steps.last().unwrap());
        }
        (steps, position)
    }

    /// Checks the hints of some puzzles. Gives how many eliminate before a digit: by the simplest steps, and as offered.
    fn eliminating_hints(level: Level, puzzles: u64) -> (usize, usize) {
        let (mut simplest, mut needed) = (0, 0);
        for seed in 0..puzzles {
            let puzzle =
                generate(&Order { level: Some(level), seed, ..Order::default() }, &mut |_| ()).unwrap();
            let mut position = Position::new(&puzzle.givens, Uniqueness::Proven);
            while !position.grid.is_full() {
                let (path, after) = to_next_digit(&position, most_useful_step);
                if let Some(pruned) = shortcut(&path[0], &position, LOOKAHEAD) {
                    let (digit, eliminations) = pruned.split_last().unwrap();
                    let mut end = position.clone();
                    eliminations.iter().for_each(|step| end.apply(step));
                    assert!(digit.technique.all(&end).iter().any(|step| step.placements == digit.placements));
                }
                let (offered, _) = to_next_digit(&position, needed_step);
                assert!(offered.len() <= path.len(), "{level} {seed}");
                for step in &offered {
                    assert!(step.placements.iter().all(|it| puzzle.solution[it.cell] == Some(it.digit)));
                    assert!(step.eliminations.iter().all(|it| puzzle.solution[it.cell] != Some(it.digit)));
                }
                (simplest, needed, position) = (simplest + path.len() - 1, needed + offered.len() - 1, after);
            }
        }
        (simplest, needed)
    }

    #[test]
    fn the_needed_steps_are_true_and_reach_the_digit_sooner() {
        for level in [Level::Hard, Level::Expert, Level::Master] {
            let (simplest, needed) = eliminating_hints(level, 20);
            println!("{level}: {simplest} eliminating hints become {needed}");
            assert!(needed * 5 < simplest * 4);
        }
    }
}
