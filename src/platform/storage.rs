use js_sys::{JsString, Object, Promise};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::promises::outcome;
use super::{dom, random, time};
use crate::saves::{Refused, Store};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persisted() -> Result<Promise, JsValue>;
}

/// Local storage. Where the browser blocks it, it is empty and refuses every write.
pub struct BrowserStore(Option<Storage>);

impl BrowserStore {
    pub fn open() -> Self {
        Self(dom::window().local_storage().ok().flatten())
    }

    /// Asks the browser not to clear the store when the disk runs low, and says whether it agreed.
    pub async fn ask_to_persist() -> bool {
        outcome(persist()).await.is_some_and(|answer| answer.is_truthy())
    }

    /// Whether it has agreed before. Unlike asking, this never troubles the player.
    pub async fn is_persistent() -> bool {
        outcome(persisted()).await.is_some_and(|answer| answer.is_truthy())
    }
}

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.0.as_ref().and_then(|storage| storage.set_item(key, value).ok()).ok_or(Refused)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        // One string crosses into WebAssembly far faster than thousands. No key of ours holds a NUL.
        let keys: JsString = Object::keys(storage.unchecked_ref::<Object>()).join("\0");
        String::from(keys).split('\0').filter(|key| key.starts_with(prefix)).map(str::to_owned).collect()
    }

    fn now(&self) -> u64 {
        time::now()
    }

    fn random(&self) -> u32 {
        random::seed() as u32
    }
}
