//! Installing the page as an app.

use wasm_bindgen::prelude::*;

/// Sent to the window when the browser is ready to install the app.
pub const PROMPT_EVENT: &str = "beforeinstallprompt";

#[wasm_bindgen]
extern "C" {
    pub type InstallPrompt;

    /// The last such event, which `assets/boot.js` keeps. Safari and Firefox send none.
    #[wasm_bindgen(js_namespace = ninefold, js_name = installPrompt)]
    pub fn prompt() -> Option<InstallPrompt>;

    /// Has the browser ask the player.
    #[wasm_bindgen(method, js_name = prompt)]
    pub fn show(this: &InstallPrompt);

    type MediaQuery;

    #[wasm_bindgen(js_name = matchMedia)]
    fn match_media(query: &str) -> MediaQuery;

    #[wasm_bindgen(method, getter)]
    fn matches(this: &MediaQuery) -> bool;
}

pub fn is_installed() -> bool {
    match_media("(display-mode: standalone)").matches()
}
