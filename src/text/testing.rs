//! Words for the tests of other modules.

use std::sync::LazyLock;

use super::{Catalog, Message};

pub static APP_CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::app_english);

/// The message as the app says it in English.
pub fn say(message: &Message) -> String {
    APP_CATALOG.format(message)
}
