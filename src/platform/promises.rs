use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// What a call that gives a promise comes to. `None` if it is rejected, or the browser lacks the function.
///
/// An `async` import would not do: there, `catch` misses a call that throws, and the program stops.
pub async fn outcome(call: Result<Promise, JsValue>) -> Option<JsValue> {
    JsFuture::from(call.ok()?).await.ok()
}
