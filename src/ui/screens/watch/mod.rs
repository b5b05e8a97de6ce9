//! Watching a solver at work.

mod path;
mod playback;
mod screen;

pub use screen::WatchScreen;
