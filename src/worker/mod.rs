//! What the page asks of its worker. Both are always of one build, so this protocol is free to change.

mod jobs;
mod protocol;
mod state;

pub use jobs::*;
pub use protocol::Job;
pub use state::{CollectionPage, PAGE_SIZE, WorkerState};
