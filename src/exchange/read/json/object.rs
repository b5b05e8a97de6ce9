//! An object's first members, which say what it is.

use super::syntax::Json;

const MAX_MEMBERS: usize = 100;

/// They are listed once, since each look-up in [`Json`] would pass over them again.
pub struct JsonObject<'a> {
    pub members: Vec<(&'a str, Json<'a>)>,
}

impl<'a> JsonObject<'a> {
    pub fn of(json: Json<'a>) -> Self {
        Self { members: json.members().take(MAX_MEMBERS).collect() }
    }

    /// The value under a key in any case.
    pub fn get(&self, wanted: &str) -> Json<'a> {
        let member = self.members.iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted));
        member.map(|&(_, value)| value).unwrap_or_default()
    }

    pub fn has(&self, key: &str) -> bool {
        !self.get(key).is_missing()
    }
}
