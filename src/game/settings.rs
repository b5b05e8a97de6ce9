/// An option that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Toggle {
    AutoDelete,
    HighlightDigit,
    HighlightHouses,
    Conflicts,
    Timer,
    DigitFirst,
    CenterMarks,
    Patterns,
    LetterKeys,
}

/// Each toggle, with the name that it is stored under and its first value.
const TOGGLES: [(Toggle, &str, bool); 9] = [
    (Toggle::AutoDelete, "auto-delete", true),
    (Toggle::HighlightDigit, "highlight-digit", true),
    (Toggle::HighlightHouses, "highlight-houses", true),
    (Toggle::Conflicts, "conflicts", true),
    (Toggle::Timer, "timer", true),
    (Toggle::DigitFirst, "digit-first", false),
    (Toggle::CenterMarks, "center-marks", false),
    (Toggle::Patterns, "patterns", false),
    (Toggle::LetterKeys, "letter-keys", true),
];

impl Toggle {
    pub fn all() -> impl Iterator<Item = Self> {
        TOGGLES.into_iter().map(|(toggle, ..)| toggle)
    }

    pub const fn id(self) -> &'static str {
        let (_, id, _) = TOGGLES[self as usize];
        id
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings([bool; TOGGLES.len()]);

impl Default for Settings {
    fn default() -> Self {
        Self(TOGGLES.map(|(.., is_on)| is_on))
    }
}

impl Settings {
    pub const fn has(self, toggle: Toggle) -> bool {
        self.0[toggle as usize]
    }

    pub const fn set(&mut self, toggle: Toggle, on: bool) {
        self.0[toggle as usize] = on;
    }
}

/// A set of variables in `style/themes.css`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Dark,
    Tan,
    Light,
    Retro,
}

impl Theme {
    /// In the order that the theme button goes through them.
    pub const ALL: [Self; 4] = [Self::Dark, Self::Tan, Self::Light, Self::Retro];

    /// The name that it is stored under, and the page's `data-theme` attribute.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Tan => "tan",
            Self::Light => "light",
            Self::Retro => "retro",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.id() == id)
    }

    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}
