//! What `assets/boot.js` does for the page.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlElement};

#[wasm_bindgen(js_namespace = ninefold)]
extern "C" {
    /// Takes the splash screen away, and gives the element that the app is to fill.
    #[wasm_bindgen(js_name = takeRoot)]
    pub fn take_root() -> HtmlElement;

    /// Replaces the page with a plain message.
    #[wasm_bindgen(js_name = showCrash)]
    pub fn show_crash();

    #[wasm_bindgen(js_name = startWorker)]
    pub fn start_worker() -> Worker;
}

#[wasm_bindgen]
extern "C" {
    pub type Worker;

    /// The worker calls back with a number for progress, with bytes for a reply, and otherwise has failed.
    #[wasm_bindgen(method)]
    pub fn ask(this: &Worker, request: Box<[u8]>, file: Option<&Blob>, on_message: &Function);

    #[wasm_bindgen(method)]
    pub fn stop(this: &Worker);
}

/// Sent to the window once a newer build is ready to be loaded.
pub const UPDATE_EVENT: &str = "ninefold-update";
