//! Watching a solver at work.
