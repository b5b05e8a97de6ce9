//! The unit on pencil marks: listing the candidates of one cell.

use super::anatomy::ringed;
use super::frames::{focusing, in_turn, section};
use super::positions::position_for;
use super::practice::{AnswerKind, Lesson, Practice};
use crate::course::{Guidance, Unit};
use crate::explain::Passage;
use crate::game::{Board, Drawing, Role};
use crate::generate::SeededRng;
use crate::grid::{Candidate, Cell, CellSet, DigitSet, Grid, HouseKind, HouseSet};
use crate::logic::{Position, Technique};
use crate::puzzle::{CoordMap, SymbolSet};
use crate::text::{Message, all_of, msg, names};

/// A cell with a few candidates, on a board that has no marks.
pub struct MarkedCellExample {
    position: Position,
    cell: Cell,
}

impl MarkedCellExample {
    pub fn find(seed: u64) -> Option<Self> {
        let (_, position) = position_for(Technique::HiddenSingle, seed)?;
        let cell = SeededRng::new(seed).shuffled(position.candidates.cells_with_up_to(4)).pop()?;
        Some(Self { position, cell })
    }

    pub fn lesson(&self) -> Lesson {
        let (cell, home) = (self.cell, self.cell.house(HouseKind::Box));
        let mut idea = vec![Passage::new(names::unit_summary(Unit::PencilMarks), self.framed())];
        idea.extend(listing(&self.position.grid, cell));
        idea.push(Passage::new(msg!("marks-meaning"), marking(cell, self.position.candidates.at(cell))));

        let in_box = Drawing { tinted: home.cells().into(), ..Drawing::default() };
        let frames = [
            msg!("marks-when"),
            msg!("marks-box", house = home),
            msg!("marks-reading"),
            msg!("marks-in-a-game"),
        ];
        let marks = CoordMap::from_classic(|cell| {
            if home.cells().contains(cell) {
                self.position.candidates.at(cell).into()
            } else {
                SymbolSet::EMPTY
            }
        });
        let spotting = frames.map(|text| Passage::new(text, in_box.clone())).to_vec();
        Lesson {
            idea: section(self.board(), idea),
            spotting: section(self.board().with_marks(&marks), spotting),
        }
    }

    pub fn drill(&self, guidance: Guidance) -> Practice {
        let cell = self.cell;
        let count = msg!("clue-mark-count", count = self.position.candidates.at(cell).len());
        let houses = Drawing { tinted: HouseSet::from_iter(cell.houses()).into(), ..self.framed() };
        let (order, place) = (msg!("task-mark", cell), msg!("clue-mark-houses"));
        let full_clue = Passage::new(Message::sentences([place.clone(), count.clone()]), houses.clone());
        let task = match guidance {
            Guidance::Both => Passage::new(Message::sentences([order, place, count]), houses),
            Guidance::One => Passage::new(Message::sentences([order, place]), houses),
            Guidance::Nothing => Passage::new(order, self.framed()),
        };
        let mut hints = Vec::from_iter((guidance != Guidance::Both).then_some(full_clue));
        hints.push(in_turn(listing(&self.position.grid, cell)));
        let (kind, situation) = (AnswerKind::Mark(cell), (&self.position).into());
        Practice { unit: Unit::PencilMarks, kind, situation, board: self.board(), task, hints }
    }

    fn board(&self) -> Board {
        let grid = self.position.grid;
        Board::new(grid.keeping(self.position.givens)).with_entries(&grid.into())
    }

    fn framed(&self) -> Drawing {
        focusing(CellSet::of(self.cell))
    }
}

/// How to find a cell's candidates.
pub fn listing(grid: &Grid, cell: Cell) -> Vec<Passage> {
    let (mut frames, left) = (ruling_out(grid, cell), grid.allowed_at(cell));
    frames.push(Passage::new(msg!("marks-left", cell, digits = all_of(left)), marking(cell, left)));
    frames
}

/// A frame for each house that rules something out of the cell.
pub fn ruling_out(grid: &Grid, cell: Cell) -> Vec<Passage> {
    let (mut frames, mut left) = (Vec::new(), DigitSet::ALL);
    for house in cell.houses() {
        let holders = house.cells().filter(|peer| grid[peer].is_some_and(|digit| left.contains(digit)));
        let digits = grid.digits_in(holders);
        if !digits.is_empty() {
            left -= digits;
            let (tinted, outlined) = (house.cells().into(), holders.into());
            let drawing = Drawing { tinted, outlined, dims: true, ..focusing(CellSet::of(cell)) };
            frames.push(Passage::new(msg!("marks-ruled-out", house, cell, digits = all_of(digits)), drawing));
        }
    }
    frames
}

fn marking(cell: Cell, digits: DigitSet) -> Drawing {
    let marks: Vec<_> = digits.iter().map(|digit| Candidate::new(cell, digit)).collect();
    Drawing { candidates: ringed(&marks, Role::Special), ..focusing(CellSet::of(cell)) }
}
