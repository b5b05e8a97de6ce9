//! A pool of workers. Each request has one to itself, so nothing waits behind a slow search.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use super::dom::callback;
use super::host::{Worker, start_worker};

const MOST_IDLE: usize = 2;

thread_local! {
    static IDLE: RefCell<Vec<Worker>> = const { RefCell::new(Vec::new()) };
}

pub enum Message {
    Progress(u8),
    Reply(Vec<u8>),
    Failed,
}

/// One caller's line to the engine. Only its latest request is ever answered.
#[derive(Clone, Default)]
pub struct Line(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    worker: Option<Worker>,
    request: u32,
    /// Its worker remembers things between requests, and so is neither shared nor stopped for a new one.
    keeps_worker: bool,
}

/// Has a worker ready before the first request.
pub fn warm_up() {
    IDLE.with_borrow_mut(|idle| {
        if idle.is_empty() {
            idle.push(start_worker());
        }
    });
}

impl Line {
    pub fn keep_worker(&self) {
        self.0.borrow_mut().keeps_worker = true;
    }

    pub fn ask(&self, request: Vec<u8>, file: Option<&Blob>, receive: Box<dyn Fn(Message)>) {
        if !self.0.borrow().keeps_worker {
            self.cancel();
        }
        let state = &mut *self.0.borrow_mut();
        state.request += 1;
        let (line, number) = (self.clone(), state.request);
        let on_message = callback(Box::new(move |data| {
            if let Some(message) = line.take(number, data) {
                receive(message);
            }
        }));
        let worker =
            state.worker.get_or_insert_with(|| IDLE.with_borrow_mut(Vec::pop).unwrap_or_else(start_worker));
        worker.ask(request.into(), file, &on_message);
    }

    /// A search cannot be interrupted, so its worker is ended.
    pub fn cancel(&self) {
        let state = &mut *self.0.borrow_mut();
        state.request += 1;
        if let Some(worker) = state.worker.take() {
            worker.stop();
            warm_up();
        }
    }

    fn take(&self, number: u32, data: JsValue) -> Option<Message> {
        if self.0.borrow().request != number {
            return None;
        }
        if let Some(percent) = data.as_f64() {
            return Some(Message::Progress(percent as u8));
        }
        let state = &mut *self.0.borrow_mut();
        let reply = data.dyn_into::<Uint8Array>().ok();
        if let Some(worker) = state.worker.take_if(|_| reply.is_none() || !state.keeps_worker) {
            IDLE.with_borrow_mut(|idle| {
                if reply.is_some() && idle.len() < MOST_IDLE { idle.push(worker) } else { worker.stop() }
            });
        }
        Some(reply.map_or(Message::Failed, |bytes| Message::Reply(bytes.to_vec())))
    }
}
