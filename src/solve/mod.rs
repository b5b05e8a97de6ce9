//! Finding and counting solutions by search.

#[cfg(test)]
pub mod reference;
pub mod trace;

use crate::grid::{Cell, CellSet, Digit, Grid, House};

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A digit stands twice in a row, column or box.
    Invalid,
    /// Nothing clashes, but there is no solution.
    Unsolvable,
    /// This is the only solution.
    Unique(Grid),
    /// These are two of its solutions.
    Multiple(Grid, Grid),
}

/// Solves a grid, and proves whether the solution is the only one.
pub fn solve(grid: &Grid) -> Verdict {
    if !grid.clashing_cells().is_empty() {
        return Verdict::Invalid;
    }
    let mut found = Vec::new();
    let mut board = Board { places: [CellSet::ALL; 9], open: CellSet::ALL };
    grid.entries().for_each(|(cell, digit)| board.place(cell, digit.index()));
    board.search(&mut found);
    match found[..] {
        [] => Verdict::Unsolvable,
        [only] => Verdict::Unique(only),
        [first, second, ..] => Verdict::Multiple(first, second),
    }
}

#[derive(Clone, Copy)]
struct Board {
    places: [CellSet; 9],
    open: CellSet,
}

impl Board {
    fn place(&mut self, cell: Cell, digit: usize) {
        self.places.iter_mut().for_each(|places| places.remove(cell));
        self.places[digit] = (self.places[digit] - cell.peers()).with(cell);
        self.open.remove(cell);
    }

    fn digits_at(&self, cell: Cell) -> impl Iterator<Item = usize> {
        (0..9).filter(move |&digit| self.places[digit].contains(cell))
    }

    /// Places singles, and returns the cells best to guess in. `None` on a contradiction.
    fn settle(&mut self) -> Option<CellSet> {
        loop {
            let [mut once, mut twice, mut thrice] = [CellSet::EMPTY; 3];
            for places in self.places {
                thrice |= twice & places;
                twice |= once & places;
                once |= places;
            }
            if once != CellSet::ALL {
                return None;
            }
            let before = self.open;
            for cell in self.open - twice {
                let digit = self.digits_at(cell).next()?;
                self.place(cell, digit);
            }
            if self.open != before {
                continue;
            }
            for digit in 0..9 {
                for house in House::all() {
                    let places = self.places[digit] & house.cells();
                    places.first()?;
                    if let Some(cell) = places.only().filter(|&cell| self.open.contains(cell)) {
                        self.place(cell, digit);
                    }
                }
            }
            if self.open == before {
                return Some(if twice == thrice { self.open } else { twice - thrice });
            }
        }
    }

    fn search(mut self, found: &mut Vec<Grid>) {
        let Some(best) = self.settle() else { return };
        let Some(cell) = best.first() else {
            return found.push(Grid::from_fn(|cell| self.digits_at(cell).next().map(Digit::from_index)));
        };
        for digit in self.digits_at(cell) {
            if found.len() < 2 {
                let mut next = self;
                next.place(cell, digit);
                next.search(found);
            }
        }
    }
}
