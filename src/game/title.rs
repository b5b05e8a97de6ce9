use serde::{Deserialize, Serialize};

const MOST_CHARACTERS: usize = 100;

/// The name of a puzzle or a collection: one short line of plain text, in any script.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Title(String);

impl Title {
    /// `None` if the text is blank.
    pub fn new(text: &str) -> Option<Self> {
        let plain = |character: char| if character.is_control() { ' ' } else { character };
        let line: String = text.trim().chars().map(plain).take(MOST_CHARACTERS).collect();
        let line = line.trim();
        (!line.is_empty()).then(|| Self(line.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
