//! What the page asks of its worker. Both are always of one build, so this protocol is free to change.

mod import;
mod jobs;
mod protocol;
mod state;

pub use import::{CollectionPage, FileLabel, PAGE_SIZE};
pub use jobs::*;
pub use protocol::Job;
pub use state::WorkerState;
