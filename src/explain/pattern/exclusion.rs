//! Aligned pair and triple exclusion.

use super::builder::PassageBuilder;
use crate::explain::lists::each_in_its_cell;
use crate::game::Role;
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::patterns::exclusion::Exclusion;
use crate::text::{all_of, msg};

pub fn aligned(passage: &mut PassageBuilder, exclusion: Exclusion) {
    for cell in exclusion.cells {
        passage.label(CellSet::of(cell));
    }
    passage.mark_digits(exclusion.cells, DigitSet::ALL, Role::Pattern);
    passage.say(msg!("exclusion-introduction", cells = all_of(exclusion.cells)));
    passage.say(msg!("exclusion-rule"));
    passage.define_seeing();
    for &target in &passage.step.eliminations {
        refute(passage, exclusion, target);
    }
}

/// Says why each filling with the target in it fails.
fn refute(passage: &mut PassageBuilder, exclusion: Exclusion, target: Candidate) {
    let mut failures = Vec::new();
    exclusion.each_filling(passage.candidates, &mut |filling, witness| {
        if let Some(cell) = witness
            && filling.contains(&target)
        {
            failures
                .push((each_in_its_cell(filling.iter().copied().filter(|&filled| filled != target)), cell));
        }
    });

    let Candidate { cell, digit } = target;
    if failures.is_empty() {
        return passage.say_of(CellSet::of(cell), msg!("exclusion-all-repeat", digit, cell));
    }
    passage.say_of(CellSet::of(cell), msg!("proof-suppose", cell, digit, holds = true));
    let suppositions = msg!("proof-supposition", cell, digit, holds = true);
    passage.supposing = Some(msg!("step-supposing", suppositions));
    for (others, cell) in failures {
        passage.mark_digits(CellSet::of(cell), DigitSet::ALL, Role::Opposite);
        passage.say_of(CellSet::of(cell), msg!("exclusion-failure", others, cell));
    }
    passage.supposing = None;
    passage.say_of(CellSet::of(cell), msg!("exclusion-all-fail", digit, cell));
}
