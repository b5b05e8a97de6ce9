/// Something besides hints that makes a game easier than solving its puzzle cold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assist {
    /// The player had the puzzle solved, or watched it being solved.
    SawSolution,
    /// The game began with entries or marks from elsewhere.
    HeadStart,
    /// The player had solved this puzzle before.
    Repeat,
    /// The player had their digits checked against the solution.
    Checked,
}

impl Assist {
    pub const ALL: [Self; 4] = [Self::SawSolution, Self::HeadStart, Self::Repeat, Self::Checked];

    /// The name that it is stored under.
    pub const fn id(self) -> &'static str {
        match self {
            Self::SawSolution => "saw-solution",
            Self::HeadStart => "head-start",
            Self::Repeat => "repeat",
            Self::Checked => "checked",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|assist| assist.id() == id)
    }
}
