//! Refusing variants by their keys.

use super::syntax::Json;
use crate::exchange::error::Fault;

/// Refuses an object that has something under a key that `is_rule` picks out.
pub fn refuse_rules(object: Json, is_rule: impl Fn(&str) -> bool) -> Result<(), Fault> {
    match object.members().find(|&(key, value)| is_rule(key) && value.is_set()) {
        Some((key, _)) => Err(Fault::named_variant(key)),
        None => Ok(()),
    }
}
