//! Requests and replies: the one door to the engine for the worker, the CLI, JavaScript and HTTP.

pub mod coach;
pub mod library;
pub mod watch;
#[cfg(any(feature = "page", feature = "worker"))]
pub mod worker;
