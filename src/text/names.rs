//! Messages that come in families, with one for each technique, level and so on.

use super::Message;
use crate::logic::{Family, Technique};

/// Such as "X-Wing".
pub fn technique(technique: Technique) -> Message {
    Message::keyed("technique", technique.id())
}

/// The technique in one line.
pub fn technique_summary(technique: Technique) -> Message {
    Message::keyed("technique-summary", technique.id())
}

/// What to look for and why it works, in paragraphs.
pub fn lesson(technique: Technique) -> Message {
    Message::keyed("lesson", technique.id())
}

/// Such as "Fish".
pub fn family(family: Family) -> Message {
    Message::keyed("family", family_id(family))
}

/// The idea that the family's techniques share.
pub fn family_summary(family: Family) -> Message {
    Message::keyed("family-summary", family_id(family))
}

fn family_id(family: Family) -> &'static str {
    match family {
        Family::Singles => "singles",
        Family::Intersections => "intersections",
        Family::Subsets => "subsets",
        Family::Fish => "fish",
        Family::SingleDigit => "single-digit",
        Family::Wings => "wings",
        Family::Uniqueness => "uniqueness",
        Family::Colors => "colors",
        Family::Chains => "chains",
        Family::AlmostLockedSets => "almost-locked-sets",
        Family::Forcing => "forcing",
    }
}

/// Every message that this file can give, for the test of the catalogs.
#[cfg(test)]
pub(super) fn all() -> Vec<Message> {
    let mut all = Vec::new();
    for &each in Technique::ALL {
        all.extend([technique(each), technique_summary(each), lesson(each)]);
        all.extend([family(each.family()), family_summary(each.family())]);
    }
    all
}
