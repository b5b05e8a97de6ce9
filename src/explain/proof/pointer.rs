//! Where a proof starts, with nothing of its answer.

use crate::explain::passage::Passage;
use crate::game::Drawing;
use crate::logic::forcing::{Choice, Proof};
use crate::text::msg;

pub fn pointer(proof: &Proof) -> Passage {
    let cell = proof.branches()[0].supposition().candidate.cell;
    let (choice, text) = match *proof {
        Proof::Contradiction(_) => (Choice::Cell(cell), msg!("pointer-contradiction", cell)),
        Proof::Cases(choice @ Choice::Cell(_), _) => (choice, msg!("pointer-cell-cases", cell)),
        Proof::Cases(choice @ Choice::House(house, digit), _) => {
            (choice, msg!("pointer-house-cases", digit, house))
        }
        Proof::EitherWay(_) => (Choice::Cell(cell), msg!("pointer-either-way", cell)),
    };
    let mut drawing = Drawing::default();
    match choice {
        Choice::Cell(cell) => drawing.focus.insert(cell.into()),
        Choice::House(house, _) => drawing.tinted = house.cells().into(),
    }
    Passage::new(text, drawing)
}
