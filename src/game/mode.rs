use super::{Settings, Square, Toggle};
use crate::puzzle::SymbolSet;

/// Which layer of a cell a digit goes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    #[default]
    Normal,
    Pencil,
    Center,
    Color,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Normal, Self::Pencil, Self::Center, Self::Color];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Pencil => "pencil",
            Self::Center => "center",
            Self::Color => "color",
        }
    }

    pub const fn offered(settings: Settings) -> &'static [Self] {
        if settings.has(Toggle::CenterMarks) {
            &Self::ALL
        } else {
            &[Self::Normal, Self::Pencil, Self::Color]
        }
    }

    /// The mode so many places along those on offer, going round at the ends.
    pub fn cycled(self, by: isize, settings: Settings) -> Self {
        let modes = Self::offered(settings);
        let place = modes.iter().position(|&mode| mode == self).unwrap_or(0);
        modes[(place as isize + by).rem_euclid(modes.len() as isize) as usize]
    }

    /// What this mode has put in a square.
    pub fn layer(self, square: Square) -> SymbolSet {
        match self {
            Self::Normal => square.entry.map_or(SymbolSet::EMPTY, SymbolSet::of),
            Self::Pencil => square.pencil,
            Self::Center => square.center,
            Self::Color => square.colors,
        }
    }

    /// Changes the layer as the player wishes. An entry keeps only the first of the symbols.
    pub fn set_layer(self, square: &mut Square, symbols: SymbolSet) {
        match self {
            Self::Normal => square.entry = symbols.first(),
            Self::Pencil => square.write_pencil(symbols),
            Self::Center => square.write_center(symbols),
            Self::Color => square.colors = symbols,
        }
    }
}
