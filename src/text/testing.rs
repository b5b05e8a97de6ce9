//! Words for the tests of other modules.

use std::sync::LazyLock;

use super::{Catalog, Message, words_of_replies};

pub static APP_CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let mut catalog = Catalog::page_english();
    catalog.add(&words_of_replies());
    catalog
});

/// The message as the app says it in English.
pub fn say(message: &Message) -> String {
    APP_CATALOG.format(message)
}
