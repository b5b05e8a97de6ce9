use std::rc::Rc;

use leptos::prelude::*;

use crate::platform::WorkerPool;

/// The workers that run the engine. Screens reach them through `use_task`.
#[derive(Clone, Copy)]
pub struct EngineContext {
    pool: StoredValue<Rc<WorkerPool>, LocalStorage>,
}

pub fn use_engine() -> Rc<WorkerPool> {
    expect_context::<EngineContext>().pool.get_value()
}

impl EngineContext {
    pub(super) fn new() -> Self {
        Self { pool: StoredValue::new_local(Rc::default()) }
    }
}
