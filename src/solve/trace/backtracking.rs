use super::{DeadEnd, Event, Trace};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House};

/// The classic search: the lowest digit that fits in the first empty cell, taken back at a dead end.
#[derive(Clone)]
pub struct Backtracking {
    grid: Grid,
    /// The cells without a given, in reading order.
    open_cells: Vec<OpenCell>,
    /// How many of those are filled.
    depth: usize,
    /// The digits that each house holds.
    held: [DigitSet; 27],
}

#[derive(Clone)]
struct OpenCell {
    cell: Cell,
    houses: [u8; 3],
    untried: DigitSet,
    /// Whether a digit has been tried here since the cells before it last changed.
    was_tried: bool,
}

impl Backtracking {
    pub fn new(givens: &Grid) -> Self {
        let open_cell = |cell: Cell| OpenCell {
            cell,
            houses: cell.houses().map(|house| house.index() as u8),
            untried: givens.allowed_at(cell),
            was_tried: false,
        };
        let held = std::array::from_fn(|index| givens.digits_in(House::from_index(index).cells()));
        Self { grid: *givens, open_cells: (!givens.filled()).iter().map(open_cell).collect(), depth: 0, held }
    }

    /// Adds the digit to the current cell's houses, or takes it out of them.
    fn toggle(&mut self, digit: Digit) {
        for house in self.open_cells[self.depth].houses.map(usize::from) {
            self.held[house] = self.held[house] ^ DigitSet::of(digit);
        }
    }

    fn place(&mut self, placed: Candidate) -> Event {
        let OpenCell { untried, was_tried, .. } = &mut self.open_cells[self.depth];
        untried.remove(placed.digit);
        let event = match (untried.is_empty(), *was_tried) {
            (false, _) => Event::Guessed(placed),
            (true, false) => Event::Placed(placed),
            (true, true) => Event::TriedLast(placed),
        };
        *was_tried = true;
        self.grid[placed.cell] = Some(placed.digit);
        self.toggle(placed.digit);
        self.depth += 1;
        if let Some(next) = self.open_cells.get_mut(self.depth) {
            next.was_tried = false;
            next.untried =
                !next.houses.iter().map(|&house| self.held[usize::from(house)]).collect::<DigitSet>();
        }
        event
    }

    fn take_back(&mut self) -> Option<Candidate> {
        self.depth = self.depth.checked_sub(1)?;
        let cell = self.open_cells[self.depth].cell;
        let digit = self.grid[cell].take()?;
        self.toggle(digit);
        Some(Candidate::new(cell, digit))
    }
}

impl Trace for Backtracking {
    fn step(&mut self) -> Event {
        let Some(&OpenCell { cell, untried, was_tried, .. }) = self.open_cells.get(self.depth) else {
            return Event::Solved;
        };
        match untried.first() {
            Some(digit) => self.place(Candidate::new(cell, digit)),
            None => match self.take_back() {
                Some(taken) => Event::TookBack { taken, dead_end: DeadEnd { cell, was_tried } },
                None => Event::Exhausted(DeadEnd { cell, was_tried }),
            },
        }
    }

    fn digits(&self) -> Grid {
        self.grid
    }

    fn guesses(&self) -> CellSet {
        self.open_cells[..self.depth]
            .iter()
            .filter(|open_cell| !open_cell.untried.is_empty())
            .map(|open_cell| open_cell.cell)
            .collect()
    }

    fn candidates(&self) -> Option<[DigitSet; 81]> {
        None
    }
}
