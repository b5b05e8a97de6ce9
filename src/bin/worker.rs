//! The engine, as the page's worker. `assets/worker.js` hands it each message.

use std::cell::RefCell;

use ninefold::Desk;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn report_progress(percent: u8);
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::new(Desk::new(report_progress));
}

#[wasm_bindgen]
pub fn work(request: &[u8], file: Vec<u8>) -> Option<Vec<u8>> {
    DESK.with_borrow_mut(|desk| desk.answer(request, file))
}

fn main() {}
