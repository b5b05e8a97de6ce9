use serde::{Deserialize, Serialize};

use crate::puzzle::{Symbol, SymbolSet};

/// What the player has put in one cell. An entry covers the marks, and they return when it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    pub entry: Option<Symbol>,
    pub pencil: SymbolSet,
    pub center: SymbolSet,
    /// The colors go by the digits that apply them.
    pub colors: SymbolSet,
    pub origin: MarkOrigin,
    /// Marks that are gone only because a peer has that entry. They return when no peer does.
    pub displaced_pencil: SymbolSet,
    pub displaced_center: SymbolSet,
}

/// Where a cell's pencil marks came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkOrigin {
    /// The player's notes. One that is missing says nothing about the puzzle.
    #[default]
    Hand,
    /// The app listed every candidate. One that is neither marked nor displaced was struck on purpose.
    Filled,
    /// They came with the position, and look like such a list.
    Presumed,
}

impl Square {
    /// Takes a symbol's marks away, for as long as a peer has it as its entry.
    pub(super) fn displace(&mut self, symbol: Symbol) {
        let gone = SymbolSet::of(symbol);
        self.displaced_pencil |= self.pencil & gone;
        self.displaced_center |= self.center & gone;
        self.pencil -= gone;
        self.center -= gone;
    }

    /// Brings back those of its displaced marks that are among these symbols.
    pub(super) fn restore(&mut self, freed: SymbolSet) {
        self.pencil |= self.displaced_pencil & freed;
        self.center |= self.displaced_center & freed;
        self.displaced_pencil -= freed;
        self.displaced_center -= freed;
    }

    /// Sets the pencil marks as the player wishes. Rubbing out the last of them starts the cell afresh.
    pub(super) fn write_pencil(&mut self, marks: SymbolSet) {
        self.pencil = marks;
        self.displaced_pencil -= marks;
        if marks.is_empty() {
            (self.origin, self.displaced_pencil) = (MarkOrigin::Hand, SymbolSet::EMPTY);
        }
    }

    pub(super) fn write_center(&mut self, marks: SymbolSet) {
        self.center = marks;
        self.displaced_center = if marks.is_empty() { marks } else { self.displaced_center - marks };
    }
}
