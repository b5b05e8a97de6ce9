//! The clipboard and the system's share sheet.

use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;

use super::dom::{self, settle};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &JsValue) -> Result<Promise, JsValue>;
}

/// Calls back with whether the browser allowed it.
pub fn copy(text: &str, done: impl Fn(bool) + Clone + 'static) {
    settle(write_text(text), move |copied| done(copied.is_some()));
}

pub fn has_share_sheet() -> bool {
    let navigator = Reflect::get(&dom::window(), &"navigator".into());
    navigator.and_then(|navigator| Reflect::has(&navigator, &"share".into())).unwrap_or(false)
}

pub fn share(text: &str) {
    let kind = if text.starts_with("http") { "url" } else { "text" };
    // It fails when the player closes the sheet, which needs no message.
    settle(open_share_sheet(&dom::object(kind, &text.into())), |_| ());
}
