//! The engine, as the page's worker. `assets/worker.js` hands it each message.

use std::cell::RefCell;

use ninefold::WorkerState;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn report_progress(percent: u8);
}

thread_local! {
    static STATE: RefCell<WorkerState> = RefCell::new(WorkerState::new(report_progress));
}

#[wasm_bindgen]
pub fn work(request: &[u8], file: Vec<u8>) -> Option<Vec<u8>> {
    STATE.with_borrow_mut(|state| state.answer(request, file))
}

fn main() {}
