//! Aligned pair and triple exclusion.

use super::builder::PassageBuilder;
use crate::explain::lists::each_in_its_cell;
use crate::game::Role;
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::patterns::exclusion::Exclusion;
use crate::text::{Argument, Joining, all_of, msg};

pub fn aligned(passage: &mut PassageBuilder, exclusion: Exclusion) {
    passage.outline(exclusion.cells);
    passage.mark_digits(exclusion.cells, DigitSet::ALL, Role::Pattern);
    passage.say_as_part(msg!("exclusion-introduction", cells = all_of(exclusion.cells)));
    passage.define_seeing();
    for &target in &passage.step.eliminations {
        refute(passage, exclusion, target);
    }
}

/// Says why each filling with the target in it fails.
fn refute(passage: &mut PassageBuilder, exclusion: Exclusion, target: Candidate) {
    let mut failures = Vec::new();
    let mut emptied = CellSet::EMPTY;
    exclusion.each_filling(passage.candidates, &mut |filling, witness| {
        if let Some(cell) = witness
            && filling.contains(&target)
        {
            let others = each_in_its_cell(filling.iter().copied().filter(|&filled| filled != target));
            failures.push(msg!("exclusion-failure", others, cell));
            emptied.insert(cell);
        }
    });
    passage.mark_digits(emptied, DigitSet::ALL, Role::Opposite);

    let Candidate { cell, digit } = target;
    passage.say_as_part(if failures.is_empty() {
        msg!("exclusion-all-repeat", digit, cell)
    } else {
        msg!("exclusion-all-fail", digit, cell, failures = Argument::list(Joining::Semicolons, failures))
    });
}
