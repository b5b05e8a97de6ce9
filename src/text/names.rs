//! Messages that come in families, with one for each technique, level and so on.

use super::Message;
use crate::logic::Technique;

/// Such as "X-Wing".
pub fn technique(technique: Technique) -> Message {
    Message::keyed("technique", technique.id())
}

/// Every message that this file can give, for the test of the catalogs.
#[cfg(test)]
pub(super) fn all() -> Vec<Message> {
    let mut all = Vec::new();
    all.extend(Technique::ALL.iter().copied().map(technique));
    all
}
