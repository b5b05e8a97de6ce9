//! The address bar and the history of this tab.

use super::dom::window;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The address that others could open, unless the app was opened from a file.
pub fn public_address() -> Option<String> {
    window().location().href().ok().filter(|address| address.starts_with("http"))
}

/// A note that stays with this history entry through Back and reload.
pub fn note() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub fn push(fragment: &str) {
    if let Ok(history) = window().history() {
        let _ = history.push_state_with_url(&"".into(), "", Some(fragment));
    }
}

pub fn replace(fragment: &str, note: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&note.into(), "", Some(fragment));
    }
}

pub fn reload() {
    let _ = window().location().reload();
}
