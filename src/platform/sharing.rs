//! The clipboard and the system's share sheet.

use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;

use super::dom::{options, window};
use super::promises::outcome;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &JsValue) -> Result<Promise, JsValue>;
}

/// Says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    outcome(write_text(text)).await.is_some()
}

pub fn has_share_sheet() -> bool {
    let navigator = Reflect::get(&window(), &"navigator".into());
    navigator.and_then(|navigator| Reflect::has(&navigator, &"share".into())).unwrap_or(false)
}

pub async fn share(text: String) {
    let kind = if text.starts_with("http") { "url" } else { "text" };
    // It fails when the player closes the sheet, which needs no message.
    outcome(open_share_sheet(&options(&[(kind, &text)]))).await;
}
