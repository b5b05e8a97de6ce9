//! Words for the tests of other modules.

use std::sync::LazyLock;

use super::{Catalog, Message, REST_OF_PAGE, Segment, words_of_replies};
use crate::game::Drawing;

pub static APP_CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let mut catalog = Catalog::page_english();
    REST_OF_PAGE.iter().for_each(|file| catalog.add(file));
    catalog.add(&words_of_replies());
    catalog
});

/// The message as it is seen beside the drawing.
pub fn say_beside(message: &Message, drawing: &Drawing) -> String {
    let words = |segment| match segment {
        Segment::Words(words) => words,
        Segment::Name(name) => name.words,
    };
    APP_CATALOG.segments(message, drawing).into_iter().map(words).collect()
}

/// The message as the app says it in English.
pub fn say(message: &Message) -> String {
    APP_CATALOG.format(message)
}
