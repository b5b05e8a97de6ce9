use crate::grid::{Digit, Strength};
use crate::puzzle::Possibility;
use crate::text::{Message, msg};

/// An expert's tool for drawing on marks. A mark is too small to tap, so it is named by its cell and then its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    /// The next digit chooses a color.
    Palette,
    Color(Digit),
    /// With its first end, once that is chosen.
    Link(Strength, Option<Possibility>),
}

impl Pen {
    pub fn strength(self) -> Option<Strength> {
        if let Self::Link(strength, _) = self { Some(strength) } else { None }
    }

    pub(super) fn link_start(self) -> Option<Possibility> {
        if let Self::Link(_, start) = self { start } else { None }
    }

    /// The same pen, with no link begun.
    pub(super) fn lifted(self) -> Self {
        self.strength().map_or(self, |strength| Self::Link(strength, None))
    }

    /// What to do next.
    pub(super) fn prompt(self) -> Message {
        match self {
            Self::Palette => msg!("pen-palette"),
            Self::Color(color) => msg!("pen-color", color),
            Self::Link(strength, None) => msg!("pen-link", strength = strength.id()),
            Self::Link(_, Some(start)) => msg!("pen-link-begun", digit = start.symbol, cell = start.coord),
        }
    }
}
