//! The table of contents of the reference. The page calls this, so it must link no finder.

use crate::logic::{Family, Technique};

/// A family, with its techniques from the simplest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub family: Family,
    pub techniques: Vec<Technique>,
}

/// Every technique. Families come in the order of their simplest techniques.
pub fn chapters() -> Vec<Chapter> {
    let mut chapters: Vec<Chapter> = Vec::new();
    for &technique in Technique::ALL {
        let family = technique.family();
        match chapters.iter_mut().find(|chapter| chapter.family == family) {
            Some(chapter) => chapter.techniques.push(technique),
            None => chapters.push(Chapter { family, techniques: vec![technique] }),
        }
    }
    chapters
}
