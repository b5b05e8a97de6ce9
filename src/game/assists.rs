/// Something besides hints that makes a game easier than solving its puzzle cold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assist {
    /// The player had the puzzle solved, or watched it being solved.
    SawSolution,
    /// The game began with entries or marks from elsewhere.
    HeadStart,
    /// The player had solved this puzzle before.
    Repeat,
    /// The player entered digits, and then set the clock back by a restart.
    Restart,
    /// The player had their digits checked against the solution.
    Checked,
    /// Wrong digits were shown as they were entered.
    ShowMistakes,
    /// The app kept the candidates up to date.
    AutoCandidates,
    /// The app filled in the last cells.
    AutoFinish,
}

impl Assist {
    pub const ALL: [Self; 8] = [
        Self::SawSolution,
        Self::HeadStart,
        Self::Repeat,
        Self::Restart,
        Self::Checked,
        Self::ShowMistakes,
        Self::AutoCandidates,
        Self::AutoFinish,
    ];

    /// The name that it is stored under.
    pub const fn id(self) -> &'static str {
        match self {
            Self::SawSolution => "saw-solution",
            Self::HeadStart => "head-start",
            Self::Repeat => "repeat",
            Self::Restart => "restart",
            Self::Checked => "checked",
            Self::ShowMistakes => "show-mistakes",
            Self::AutoCandidates => "auto-candidates",
            Self::AutoFinish => "auto-finish",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|assist| assist.id() == id)
    }
}
