use super::{Event, Trace};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House};

/// The classic search: the lowest digit that fits in the first empty cell, taken back at a dead end.
#[derive(Clone)]
pub struct Backtracking {
    grid: Grid,
    /// The cells without a given, in reading order.
    slots: Vec<Slot>,
    /// How many of the slots are filled.
    depth: usize,
    /// The digits that each house holds.
    held: [DigitSet; 27],
}

#[derive(Clone)]
struct Slot {
    cell: Cell,
    houses: [u8; 3],
    untried: DigitSet,
}

impl Backtracking {
    pub fn new(givens: &Grid) -> Self {
        let slot = |cell: Cell| Slot {
            cell,
            houses: cell.houses().map(|house| house.index() as u8),
            untried: givens.allowed_at(cell),
        };
        let held = std::array::from_fn(|index| givens.digits_in(House::from_index(index).cells()));
        Self { grid: *givens, slots: (!givens.filled()).iter().map(slot).collect(), depth: 0, held }
    }

    /// Adds the digit to the current slot's houses, or takes it out of them.
    fn toggle(&mut self, digit: Digit) {
        for house in self.slots[self.depth].houses.map(usize::from) {
            self.held[house] = self.held[house] ^ DigitSet::of(digit);
        }
    }

    fn place(&mut self, placed: Candidate) -> Event {
        let untried = &mut self.slots[self.depth].untried;
        untried.remove(placed.digit);
        let event = if untried.is_empty() { Event::Placed(placed) } else { Event::Guessed(placed) };
        self.grid[placed.cell] = Some(placed.digit);
        self.toggle(placed.digit);
        self.depth += 1;
        if let Some(next) = self.slots.get_mut(self.depth) {
            next.untried =
                !next.houses.iter().map(|&house| self.held[usize::from(house)]).collect::<DigitSet>();
        }
        event
    }

    fn take_back(&mut self) -> Option<Candidate> {
        self.depth = self.depth.checked_sub(1)?;
        let cell = self.slots[self.depth].cell;
        let digit = self.grid[cell].take()?;
        self.toggle(digit);
        Some(Candidate::new(cell, digit))
    }
}

impl Trace for Backtracking {
    fn step(&mut self) -> Event {
        let Some(&Slot { cell, untried, .. }) = self.slots.get(self.depth) else { return Event::Solved };
        match untried.first() {
            Some(digit) => self.place(Candidate::new(cell, digit)),
            None => self
                .take_back()
                .map_or(Event::Exhausted(cell), |taken| Event::TookBack { taken, dead_end: cell }),
        }
    }

    fn digits(&self) -> Grid {
        self.grid
    }

    fn guesses(&self) -> CellSet {
        self.slots[..self.depth]
            .iter()
            .filter(|slot| !slot.untried.is_empty())
            .map(|slot| slot.cell)
            .collect()
    }

    fn candidates(&self) -> Option<[DigitSet; 81]> {
        None
    }
}
