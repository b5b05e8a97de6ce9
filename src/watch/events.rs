//! A search's events as captions and drawings.

use crate::game::{Drawing, Role};
use crate::grid::{Candidate, CellSet};
use crate::solve::trace::{DeadEnd, Event};
use crate::text::{Message, msg};

pub fn caption(event: Event) -> Message {
    match event {
        Event::Placed(Candidate { cell, digit }) => msg!("solver-placed", digit, cell),
        Event::Guessed(Candidate { cell, digit }) => msg!("solver-guessed", cell, digit),
        Event::TriedLast(Candidate { cell, digit }) => msg!("solver-tried-last", cell, digit),
        Event::Struck { source: Candidate { cell, digit }, house, .. } => {
            msg!("solver-struck", digit, cell, house)
        }
        Event::TookBack { taken: Candidate { cell, digit }, dead_end } => {
            msg!("solver-took-back", dead_end = dead_end.cell, was_tried = dead_end.was_tried, digit, cell)
        }
        Event::RanOut(cell) => msg!("solver-ran-out", cell),
        Event::DroppedGuess(Candidate { cell, digit }) => msg!("solver-dropped-guess", digit, cell),
        Event::Solved => msg!("solver-solved"),
        Event::Exhausted(DeadEnd { cell, was_tried }) => msg!("solver-exhausted", cell, was_tried),
    }
}

pub fn drawing(event: Event) -> Drawing {
    let outlining = |cell| Drawing::outlining(CellSet::of(cell));
    let drawing = match event {
        Event::Placed(placed) | Event::Guessed(placed) | Event::TriedLast(placed) => outlining(placed.cell),
        Event::Struck { source, house, .. } => {
            Drawing { tinted: house.cells().into(), ..outlining(source.cell) }
        }
        Event::TookBack { dead_end, .. } | Event::Exhausted(dead_end) => outlining(dead_end.cell),
        Event::RanOut(cell) => outlining(cell),
        Event::DroppedGuess(taken) => outlining(taken.cell),
        Event::Solved => Drawing::default(),
    };
    let candidates =
        struck(event).into_iter().map(|candidate| (candidate.into(), Role::Eliminated)).collect();
    Drawing { candidates, ..drawing }
}

/// The candidates that the event does away with.
pub fn struck(event: Event) -> Vec<Candidate> {
    match event {
        Event::Struck { source, cells, .. } => {
            cells.iter().map(|cell| Candidate::new(cell, source.digit)).collect()
        }
        Event::TookBack { taken, .. } | Event::DroppedGuess(taken) => vec![taken],
        Event::Placed(_)
        | Event::Guessed(_)
        | Event::TriedLast(_)
        | Event::RanOut(_)
        | Event::Solved
        | Event::Exhausted(_) => Vec::new(),
    }
}
