use super::message::{DateStyle, Joining};
use crate::game::calendar::Date;

/// How a language writes lists, dates and numbers. On the page, the browser's `Intl` answers.
///
/// Where there is no answer, lists follow the catalog's own patterns, and dates and numbers are written plainly.
pub trait Conventions: Send + Sync {
    /// `joining` is `And` or `Or`.
    fn list(&self, joining: Joining, items: &[String]) -> Option<String>;
    fn date(&self, date: Date, style: DateStyle) -> Option<String>;
    fn number(&self, number: u64) -> Option<String>;
}
