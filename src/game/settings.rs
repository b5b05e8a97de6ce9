/// An option that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Each toggle, with the name that it is stored under, its label and its first value.
const TOGGLES: [(Toggle, &str, &str, bool); 9] = [
    (Toggle::AutoDelete, "auto-delete", "Auto-delete pencil marks", true),
    (Toggle::HighlightDigit, "highlight-digit", "Highlight the same number", true),
    (Toggle::HighlightHouses, "highlight-houses", "Highlight row, column and box", true),
    (Toggle::Conflicts, "conflicts", "Show conflicts", true),
    (Toggle::Timer, "timer", "Show the timer", true),
    (Toggle::DigitFirst, "digit-first", "Digit-first entry", false),
    (Toggle::CenterMarks, "center-marks", "Center marks", false),
    (Toggle::Patterns, "patterns", "Patterns on colors", false),
    (Toggle::LetterKeys, "letter-keys", "Single-letter keys", true),
];

impl Toggle {
    pub fn all() -> impl Iterator<Item = Self> {
        TOGGLES.iter().map(|row| row.0)
    }

    pub const fn id(self) -> &'static str {
        TOGGLES[self as usize].1
    }

    pub const fn label(self) -> &'static str {
        TOGGLES[self as usize].2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings([bool; TOGGLES.len()]);

impl Default for Settings {
    fn default() -> Self {
        Self(TOGGLES.map(|row| row.3))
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

/// The value of the page's `data-theme` attribute, which picks a set of variables in `style/themes.css`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme(pub &'static str);

impl Theme {
    const ALL: [Self; 4] = [Self("dark"), Self("tan"), Self("light"), Self("retro")];

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.0 == id)
    }

    pub fn after(id: &str) -> Self {
        Self::ALL.into_iter().skip_while(|theme| theme.0 != id).nth(1).unwrap_or(Self::ALL[0])
    }
}
