//! The singles in slow motion. A hint tells one in a sentence, which is too quick for a first lesson.

use super::pencil_marks::ruling_out;
use crate::explain::Passage;
use crate::game::Drawing;
use crate::grid::{Candidate, Cell, CellSet, House};
use crate::logic::patterns::Pattern;
use crate::logic::{Evidence, Position, Step};
use crate::text::{all_of, msg};

/// The frames that lead up to a single's explanation, whose picture is `outcome`. Any other step has none.
pub fn lead_up(step: &Step, position: &Position, outcome: &Drawing) -> Vec<Passage> {
    match (&step.evidence, step.placements.first()) {
        (&Evidence::Pattern(Pattern::FullHouse(house)), _) => vec![counting(house, position)],
        (&Evidence::Pattern(Pattern::HiddenSingle(house)), Some(&placement)) => {
            blocking(house, placement, position, outcome)
        }
        (Evidence::Pattern(Pattern::NakedSingle), Some(placement)) => {
            ruling_out(&position.grid, placement.cell)
        }
        _ => Vec::new(),
    }
}

fn counting(house: House, position: &Position) -> Passage {
    let digits = all_of(position.grid.digits_in(house.cells()));
    Passage::new(msg!("lead-up-counting", house, digits), in_house(house))
}

/// The house, and then each placed digit that shuts the digit out of some of its cells.
fn blocking(house: House, placement: Candidate, position: &Position, outcome: &Drawing) -> Vec<Passage> {
    let (digit, mut free) = (placement.digit, house.cells() - position.grid.filled());
    let mut drawing = in_house(house);
    let mut frames =
        vec![Passage::new(msg!("lead-up-lacking", house, digit, count = free.len()), drawing.clone())];
    let blockers: CellSet = outcome.beams.iter().filter_map(|beam| beam.from.to_classic()).collect();
    for blocker in blockers {
        let beams = outcome.beams.iter().filter(|beam| beam.from == blocker.into());
        let ends: Vec<Cell> = beams.clone().filter_map(|beam| beam.to.to_classic()).collect();
        let is_used = |house: &House| ends.iter().any(|&end| house.cells().contains(end));
        let blocked =
            blocker.houses().into_iter().filter(is_used).map(House::cells).collect::<CellSet>() & free;
        free -= blocked;
        drawing.beams.extend(beams);
        drawing.crossed |= blocked.into();
        drawing.focus = CellSet::of(blocker).into();
        frames.push(Passage::new(
            msg!("lead-up-blocking", digit, blocker, count = free.len()),
            drawing.clone(),
        ));
    }
    frames
}

fn in_house(house: House) -> Drawing {
    Drawing { tinted: house.cells().into(), dims: true, ..Drawing::default() }
}
