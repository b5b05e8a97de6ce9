//! What a drill can give away about a step: its digit, and where to look.

use super::anatomy::{Anatomy, removed_digits, ringed};
use crate::course::Guidance;
use crate::explain::Passage;
use crate::game::{Drawing, Role};
use crate::grid::{CellSet, Digit, HouseKind, HouseSet};
use crate::logic::{Family, Position, Step, Technique};
use crate::text::{Argument, Message, all_of, msg};

pub fn clue(step: &Step, position: &Position, guidance: Guidance) -> Passage {
    let anatomy = Anatomy::of(step, position);
    let (gives_digit, gives_place) = match guidance {
        Guidance::Both => (true, true),
        // A pattern on one digit is sought digit by digit, and any other place by place.
        Guidance::One => (anatomy.digits.len() == 1, anatomy.digits.len() != 1),
        Guidance::Nothing => (false, false),
    };
    let (mut sentences, mut drawing) = (Vec::new(), Drawing::default());
    if gives_digit {
        sentences.push(name_digits(step, &anatomy));
        if let Some(digit) = anatomy.digits.only() {
            drawing = show_digit(step.technique, digit, position);
        }
    }
    if gives_place {
        sentences.push(show_place(step, &anatomy, &mut drawing));
    }
    Passage::new(Message::sentences(sentences), drawing)
}

/// Where a digit is, for a single, and otherwise where it can go.
pub fn show_digit(technique: Technique, digit: Digit, position: &Position) -> Drawing {
    if technique.family() == Family::Singles {
        return Drawing::outlining(position.grid.cells_with(digit));
    }
    let places = position.candidates.of_digit(digit, CellSet::ALL);
    Drawing { candidates: ringed(&places, Role::Special), ..Drawing::default() }
}

fn name_digits(step: &Step, anatomy: &Anatomy) -> Message {
    match (anatomy.digits.only(), step.placements.first()) {
        (Some(digit), _) => msg!("clue-digit", digit),
        _ if !anatomy.digits.is_empty() => msg!("clue-digits", digits = all_of(anatomy.digits)),
        (_, Some(placement)) => msg!("clue-placed-digit", digit = placement.digit),
        (_, None) => msg!("clue-removed-digits", digits = all_of(removed_digits(step))),
    }
}

fn show_place(step: &Step, anatomy: &Anatomy, drawing: &mut Drawing) -> Message {
    let houses = match step.placements.first() {
        // Its three houses would cross at the answer.
        Some(placement) if step.technique == Technique::NakedSingle => {
            HouseSet::of(placement.cell.house(HouseKind::Box))
        }
        _ => anatomy.houses,
    };
    if houses.is_empty() {
        drawing.focus = anatomy.start.into();
        return msg!("clue-cells", cells = all_of(anatomy.start));
    }
    drawing.tinted = houses.into();
    msg!("clue-houses", houses = name_houses(houses))
}

/// "The yellow row" comes of itself. Several houses have to be given their short name.
fn name_houses(houses: HouseSet) -> Argument {
    if houses.len() == 1 {
        return all_of(houses);
    }
    let kind = HouseKind::ALL.into_iter().find(|&kind| houses.iter().all(|house| house.kind() == kind));
    Argument::phrase(
        houses,
        all_of(houses),
        msg!("clue-yellow-houses", kind = kind.map_or("mixed", HouseKind::name)),
    )
}
