use super::{DeadEnd, Event, Trace};
use crate::grid::{Candidate, Cell, CellSet, DigitSet, Grid, HouseKind};

/// Strikes each digit from its box, row and column, fills cells with one candidate, and guesses when stuck.
#[derive(Clone)]
pub struct Elimination {
    sheet: Worksheet,
    /// Each standing guess, with the sheet as it was before.
    guesses: Vec<(Candidate, Worksheet)>,
    /// Whether the last step found a cell without candidates.
    has_run_out: bool,
}

#[derive(Clone)]
struct Worksheet {
    grid: Grid,
    candidates: [DigitSet; 81],
    /// The filled cells whose digits may still have something to strike.
    unswept: CellSet,
}

impl Worksheet {
    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.candidates[cell.index()] = DigitSet::EMPTY;
        self.unswept.insert(cell);
    }

    /// Strikes one digit from one house, if any is left to strike.
    fn strike(&mut self) -> Option<Event> {
        for cell in self.unswept {
            let source = Candidate::new(cell, self.grid[cell]?);
            for house in [HouseKind::Box, HouseKind::Row, HouseKind::Column].map(|kind| cell.house(kind)) {
                let cells = house.cells().filter(|peer| self.candidates[peer.index()].contains(source.digit));
                if !cells.is_empty() {
                    for peer in cells {
                        self.candidates[peer.index()].remove(source.digit);
                    }
                    return Some(Event::Struck { source, house, cells });
                }
            }
            self.unswept.remove(cell);
        }
        None
    }

    /// The first of the empty cells with the fewest candidates.
    fn tightest(&self) -> Option<Cell> {
        Cell::all()
            .filter(|&cell| self.grid[cell].is_none())
            .min_by_key(|cell| self.candidates[cell.index()].len())
    }
}

impl Elimination {
    pub fn new(givens: &Grid) -> Self {
        let mut sheet =
            Worksheet { grid: Grid::EMPTY, candidates: [DigitSet::ALL; 81], unswept: CellSet::EMPTY };
        for (cell, digit) in givens.entries() {
            sheet.place(Candidate::new(cell, digit));
        }
        Self { sheet, guesses: Vec::new(), has_run_out: false }
    }

    /// A dead end takes a step of its own, since dropping the guess gives the cell its candidates back.
    fn back_out(&mut self, cell: Cell) -> Event {
        if !self.has_run_out && !self.guesses.is_empty() {
            self.has_run_out = true;
            return Event::RanOut(cell);
        }
        let Some((taken, before)) = self.guesses.pop() else {
            return Event::Exhausted(DeadEnd { cell, was_tried: false });
        };
        self.has_run_out = false;
        self.sheet = before;
        self.sheet.candidates[taken.cell.index()].remove(taken.digit);
        Event::DroppedGuess(taken)
    }
}

impl Trace for Elimination {
    fn step(&mut self) -> Event {
        if let Some(struck) = self.sheet.strike() {
            return struck;
        }
        let Some(cell) = self.sheet.tightest() else { return Event::Solved };
        let options = self.sheet.candidates[cell.index()];
        let Some(digit) = options.first() else { return self.back_out(cell) };
        let placed = Candidate::new(cell, digit);
        let is_guess = options.len() > 1;
        if is_guess {
            self.guesses.push((placed, self.sheet.clone()));
        }
        self.sheet.place(placed);
        if is_guess { Event::Guessed(placed) } else { Event::Placed(placed) }
    }

    fn digits(&self) -> Grid {
        self.sheet.grid
    }

    fn guesses(&self) -> CellSet {
        self.guesses.iter().map(|(guess, _)| guess.cell).collect()
    }

    fn candidates(&self) -> Option<[DigitSet; 81]> {
        Some(self.sheet.candidates)
    }
}
