//! Lists, dates and numbers, as the browser's `Intl` writes them.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::dom::options;
use crate::game::calendar::Date;
use crate::text::{Conventions, DateStyle, Joining};

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type ListFormat;
    type DateTimeFormat;
    type NumberFormat;

    #[wasm_bindgen(constructor, catch)]
    fn new(locale: &str, options: &JsValue) -> Result<ListFormat, JsValue>;

    #[wasm_bindgen(constructor, catch)]
    fn new(locale: &str, options: &JsValue) -> Result<DateTimeFormat, JsValue>;

    #[wasm_bindgen(constructor, catch)]
    fn new(locale: &str) -> Result<NumberFormat, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;

    #[wasm_bindgen(method, catch)]
    fn format(this: &DateTimeFormat, moment: f64) -> Result<String, JsValue>;

    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: f64) -> String;
}

/// The locales to ask `Intl` for.
pub struct BrowserConventions {
    pub locale: String,
    pub list_locale: String,
}

impl Conventions for BrowserConventions {
    fn list(&self, joining: Joining, items: &[String]) -> Option<String> {
        let kind = if joining == Joining::Or { "disjunction" } else { "conjunction" };
        let format = ListFormat::new(&self.list_locale, &options(&[("type", kind)])).ok()?;
        Some(format.format(&items.iter().map(JsValue::from).collect()))
    }

    fn date(&self, date: Date, style: DateStyle) -> Option<String> {
        let fields: &[_] = match style {
            DateStyle::Day => &[("year", "numeric"), ("month", "long"), ("day", "numeric")],
            DateStyle::Month => &[("year", "numeric"), ("month", "long")],
            DateStyle::DayOfWeek => &[("weekday", "long"), ("month", "long"), ("day", "numeric")],
            DateStyle::ShortDay => &[("month", "short"), ("day", "numeric")],
            DateStyle::ShortMonth => &[("month", "short")],
            DateStyle::Weekday => &[("weekday", "short")],
        };
        // A date with no time is parsed as midnight in UTC, and must be shown there too.
        let format = DateTimeFormat::new(&self.locale, &options(&[fields, &[("timeZone", "UTC")]].concat()));
        format.ok()?.format(js_sys::Date::parse(&date.to_string())).ok()
    }

    fn number(&self, number: u64) -> Option<String> {
        Some(NumberFormat::new(&self.locale).ok()?.format(number as f64))
    }
}
