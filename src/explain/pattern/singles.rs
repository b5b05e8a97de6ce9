//! Singles, and the single that a direct step uncovers.

use super::builder::PassageBuilder;
use crate::game::Role;
use crate::grid::{Candidate, CellSet, Digit, House};
use crate::text::{Argument, Joining, all_of, msg};

pub fn full_house(passage: &mut PassageBuilder, house: House) {
    let Candidate { cell, digit } = passage.placement();
    passage.say(msg!("single-full-house", house, cell, digit));
    passage.tint([house]);
}

pub fn hidden(passage: &mut PassageBuilder, house: House) {
    let Candidate { cell, digit } = passage.placement();
    passage.say(msg!("single-hidden", digit, house));
    passage.tint([house]);

    let others = house.cells().without(cell) - passage.grid.filled();
    let (blockers, unblocked) = cross_hatch(passage, digit, others);
    if !blockers.is_empty() {
        let blockers = all_of(blockers);
        passage.say(if unblocked.is_empty() {
            msg!("single-hidden-all-blocked", digit, blockers)
        } else {
            msg!("single-hidden-some-blocked", digit, blockers, cells = all_of(others - unblocked))
        });
    }
    if !unblocked.is_empty() {
        passage.say(msg!("single-hidden-removed", cells = all_of(unblocked)));
    }
}

/// Draws a few placed digits that keep the digit out of these cells. Returns them, and the cells that they
/// miss.
fn cross_hatch(passage: &mut PassageBuilder, digit: Digit, mut cells: CellSet) -> (CellSet, CellSet) {
    let placed = passage.grid.cells_with(digit);
    let most_blocking = |cells: CellSet| {
        let houses = placed.iter().flat_map(|cell| cell.houses().map(|house| (cell, house)));
        houses
            .filter(|(_, house)| cells.intersects(house.cells()))
            .max_by_key(|(_, house)| (cells & house.cells()).len())
    };
    let mut blockers = CellSet::EMPTY;
    while let Some((blocker, house)) = most_blocking(cells) {
        blockers.insert(blocker);
        cells -= house.cells();
        passage.cover([house]);
    }
    passage.outline(blockers);
    (blockers, cells)
}

pub fn naked(passage: &mut PassageBuilder) {
    let Candidate { cell, digit } = passage.placement();
    let grid = passage.grid;
    let mut unexplained = !passage.candidates.at(cell);
    let mut reasons = Vec::new();
    for house in cell.houses() {
        let holders = house.cells().filter(|peer| grid[peer].is_some_and(|held| unexplained.contains(held)));
        if !holders.is_empty() {
            let digits = grid.digits_in(holders);
            reasons.push(msg!("single-naked-held", house, digits = all_of(digits)));
            unexplained -= digits;
            passage.tint([house]);
            passage.outline(holders);
        }
    }
    if !unexplained.is_empty() {
        reasons.push(msg!("single-naked-removed", digits = all_of(unexplained)));
    }
    passage.say(msg!("single-naked", digit, cell, reasons = Argument::list(Joining::Semicolons, reasons)));
}

/// The end of a direct step: the placed digit is shut out of its other places in the house.
pub fn uncovered(passage: &mut PassageBuilder, house: House, closed: CellSet) {
    let digit = passage.placement().digit;
    let lost = passage.candidates.places(digit, house) & closed;
    passage.say(msg!("single-uncovered", digit, cells = all_of(lost), house));
    passage.tint([house]);
    passage.mark_digit(lost, digit, Role::Eliminated);
}
