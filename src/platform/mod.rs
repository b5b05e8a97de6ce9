//! Thin wrappers over the browser.

pub mod dom;
pub mod files;
pub mod host;
pub mod location;
pub mod sharing;
mod storage;
pub mod time;
pub mod workers;

pub use storage::BrowserStore;

pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| time::now())
}
