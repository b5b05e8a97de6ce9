use serde::{Deserialize, Serialize};

use super::coord::MAX_SIZE;
use super::coord_map::coords;
use super::{Coord, CoordMap, CoordSet, Filling, Symbol, SymbolSet};
use crate::grid::HouseKind;

/// A board's size, and the regions that it is cut into. A classic puzzle's regions are its boxes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    /// Each cell's region, numbered from 0.
    regions: CoordMap<u8>,
}

/// A row, column or region of some shape: cells whose symbols must differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub kind: HouseKind,
    /// Its place among those of its kind, from 0.
    pub offset: u8,
    pub cells: CoordSet,
}

/// A symbol that stands more than once in a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub symbol: Symbol,
    pub group: Group,
    pub cells: CoordSet,
}

impl Shape {
    /// `None` unless there are as many regions as rows, each as large as one.
    pub fn new(regions: CoordMap<u8>) -> Option<Self> {
        let size = regions.size();
        let is_whole = |region| regions.cells_where(|&other| other == region).len() == usize::from(size);
        (0..size).all(is_whole).then_some(Self { regions })
    }

    /// A board of boxes that are this many cells high and wide.
    pub fn boxed(height: u8, width: u8) -> Self {
        let box_at = |coord: Coord| coord.row() / height * height + coord.column() / width;
        Self { regions: CoordMap::from_fn(height * width, box_at) }
    }

    pub fn classic() -> Self {
        Self::boxed(3, 3)
    }

    /// How many cells a side has.
    pub fn size(&self) -> u8 {
        self.regions.size()
    }

    /// Every cell, in reading order.
    pub fn coords(&self) -> impl DoubleEndedIterator<Item = Coord> + Clone + use<> {
        coords(self.size())
    }

    pub fn cells(&self) -> CoordSet {
        self.coords().collect()
    }

    pub fn symbols(&self) -> SymbolSet {
        SymbolSet::up_to(self.size())
    }

    /// The number of the cell's row, column or region, from 0.
    pub fn offset_of(&self, kind: HouseKind, coord: Coord) -> u8 {
        match kind {
            HouseKind::Row => coord.row(),
            HouseKind::Column => coord.column(),
            HouseKind::Box => self.regions[coord],
        }
    }

    pub fn group_of(&self, kind: HouseKind, coord: Coord) -> Group {
        self.group(kind, self.offset_of(kind, coord))
    }

    fn group(&self, kind: HouseKind, offset: u8) -> Group {
        let cells = self.coords().filter(|&coord| self.offset_of(kind, coord) == offset).collect();
        Group { kind, offset, cells }
    }

    /// Whether two different cells share a group.
    pub fn sees(&self, one: Coord, other: Coord) -> bool {
        let shares = |kind| self.offset_of(kind, one) == self.offset_of(kind, other);
        one != other && HouseKind::ALL.into_iter().any(shares)
    }

    pub fn peers(&self, coord: Coord) -> CoordSet {
        self.coords().filter(|&other| self.sees(coord, other)).collect()
    }

    /// For each cell, the symbols that stand in none of its groups.
    pub fn unseen(&self, filling: &Filling) -> CoordMap<SymbolSet> {
        let tally = self.tally(filling);
        let seen = |coord| self.tallies_at(&tally, coord).map(|group| group.present).collect();
        CoordMap::from_fn(self.size(), |coord| self.symbols() - seen(coord))
    }

    /// The same for each empty cell, and nothing for a filled one.
    pub fn candidates(&self, filling: &Filling) -> CoordMap<SymbolSet> {
        let mut candidates = self.unseen(filling);
        for coord in filling.filled() {
            candidates[coord] = SymbolSet::EMPTY;
        }
        candidates
    }

    /// The cells whose symbol a peer holds too.
    pub fn conflicting_cells(&self, filling: &Filling) -> CoordSet {
        let tally = self.tally(filling);
        let repeats =
            |coord, symbol| self.tallies_at(&tally, coord).any(|group| group.repeated.contains(symbol));
        self.coords().filter(|&coord| filling[coord].is_some_and(|symbol| repeats(coord, symbol))).collect()
    }

    /// By symbol, and then rows before columns before regions.
    pub fn conflicts(&self, filling: &Filling) -> Vec<Conflict> {
        let groups = |kind| (0..self.size()).map(move |offset| self.group(kind, offset));
        let groups: Vec<Group> = HouseKind::ALL.into_iter().flat_map(groups).collect();
        let mut conflicts = Vec::new();
        for symbol in self.symbols() {
            let holders = filling.cells_with(symbol);
            let held = groups.iter().map(|&group| Conflict { symbol, group, cells: holders & group.cells });
            conflicts.extend(held.filter(|conflict| conflict.cells.len() > 1));
        }
        conflicts
    }

    /// One pass over the board, since every key press asks what the groups hold.
    fn tally(&self, filling: &Filling) -> Tallies {
        let mut tallies = Tallies::default();
        for (coord, symbol) in filling.iter().filter_map(|(coord, symbol)| Some((coord, (*symbol)?))) {
            for kind in HouseKind::ALL {
                let group = &mut tallies[kind as usize][usize::from(self.offset_of(kind, coord))];
                if group.present.contains(symbol) {
                    group.repeated.insert(symbol);
                }
                group.present.insert(symbol);
            }
        }
        tallies
    }

    fn tallies_at(&self, tallies: &Tallies, coord: Coord) -> impl Iterator<Item = GroupTally> {
        HouseKind::ALL
            .into_iter()
            .map(move |kind| tallies[kind as usize][usize::from(self.offset_of(kind, coord))])
    }
}

#[derive(Clone, Copy, Default)]
struct GroupTally {
    present: SymbolSet,
    repeated: SymbolSet,
}

/// By kind of group, and then by offset.
type Tallies = [[GroupTally; MAX_SIZE as usize]; 3];
